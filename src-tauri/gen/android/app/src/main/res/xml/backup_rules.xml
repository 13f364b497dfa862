<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Keep in step with data_extraction_rules.xml. -->
<full-backup-content>
    <include domain="root" path="saves" />
</full-backup-content>
