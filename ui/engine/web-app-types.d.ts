/** What a browser offers the web app. The installed apps have none. */
export interface WebApp {
  state(): {
    hasUpdate: boolean;
    canInstall: boolean;
    /** The browser has refused to keep the saves when space runs low. */
    mayBeErased: boolean;
    /** Known only on iOS. */
    isOnHomeScreen?: boolean;
  };
  /** A new release has been downloaded. */
  onUpdate(listener: () => void): void;
  /** Starts the page again in the release that waits. */
  update(): void;
  install(): void;
  /** Asks once a launch. Firefox puts the question to the player. */
  keepStorage(): Promise<void>;
}
