<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.ninefold.game</id>
  <!-- AppStream requires this. It covers this file alone, not the app. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Ninefold</name>
  <summary>Tic-tac-toe with room to think</summary>
  <description>
    <p>
      Play Ultimate Tic-Tac-Toe, where every move sends your opponent to another of nine boards. Or
      let the marks fall in Gravity and Four in a Row, or turn the rules around in Misère and Wild.
    </p>
    <ul>
      <li>A computer opponent for every level, or a friend at the same screen</li>
      <li>A tutorial, puzzles, hints with reasons, and a review of every game</li>
      <li>Every move saved, with no account and no network</li>
    </ul>
  </description>
  <launchable type="desktop-id">Ninefold.desktop</launchable>
  <provides>
    <binary>ninefold</binary>
    <mediatype>x-scheme-handler/ninefold</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
