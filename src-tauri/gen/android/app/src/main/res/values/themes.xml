<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.ninelives" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
