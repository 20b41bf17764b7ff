<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/libttt/Desktop">
    <file>board.ui</file>
    <file>clock.ui</file>
    <file>dialogs.ui</file>
    <file>games.ui</file>
    <file>menus.ui</file>
    <file>network.ui</file>
    <file>rules.ui</file>
    <file>table.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.libttt.Desktop.svg">org.libttt.Desktop.svg</file>
  </gresource>
</gresources>
