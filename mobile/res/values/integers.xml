<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!--
        Every flag of `configChanges`, those of later Androids too. aapt takes only names that it knows in the manifest,
        but Android reads the attribute with `TypedArray.getInt`, which follows a reference (`ParsedActivityUtils`).
    -->
    <integer name="every_change">0xffffffff</integer>
</resources>
