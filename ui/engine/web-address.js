/**
 * Where the web app is published, so that an installed app can share links that open for anyone.
 * `scripts/prepare-release.sh` fills it in.
 * @type {string | null}
 */
export const webAddress = null;
