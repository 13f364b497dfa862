<?xml version="1.0" encoding="UTF-8"?>
<!-- Mouse button 9 closes a window. A key binding can be missed while the keymap reloads. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <mouse>
    <context name="Frame">
      <mousebind button="Button9" action="Press"><action name="Close"/></mousebind>
    </context>
  </mouse>
</openbox_config>
