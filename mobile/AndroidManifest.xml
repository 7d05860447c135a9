<?xml version="1.0" encoding="utf-8"?>
<!-- Versions and API levels are filled in by `cargo xtask apk`. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.quayholm.game">
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <uses-permission android:name="android.permission.VIBRATE" />
    <application
        android:label="Quayholm"
        android:icon="@mipmap/icon"
        android:appCategory="game"
        android:hasCode="false"
        android:extractNativeLibs="true"
        android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen">
        <!-- winit cannot survive its activity being made anew, so the activity takes every change itself. -->
        <activity
            android:name="android.app.NativeActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="fullUser"
            android:configChanges="@integer/every_change">
            <meta-data android:name="android.app.lib_name" android:value="quayholm" />
            <meta-data android:name="android.app.func_name" android:value="quayholm_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="quayholm" />
            </intent-filter>
        </activity>
    </application>
</manifest>
