<?xml version="1.0" encoding="utf-8"?>
<!-- Merged into release builds. Only a debug build uses the network, to reach Vite. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">
    <uses-permission android:name="android.permission.INTERNET" tools:node="remove" />
</manifest>
