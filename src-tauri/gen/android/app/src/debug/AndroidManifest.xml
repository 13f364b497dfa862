<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Only for "tauri android dev", which serves the page from the computer. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
