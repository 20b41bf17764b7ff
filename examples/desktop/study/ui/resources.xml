<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/libttt/Desktop/study">
    <file>dialogs.ui</file>
    <file>explorer.ui</file>
    <file>game.ui</file>
    <file>line.ui</file>
    <file>menus.ui</file>
    <file>panes.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
