<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="sea">#17456F</color>
</resources>
