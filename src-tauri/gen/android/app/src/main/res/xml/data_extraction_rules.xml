<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12. Progress moves to a new phone; whatever is outside "saves" does not. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="saves" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="saves" />
    </device-transfer>
</data-extraction-rules>
