<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>diorama::Actions</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objekt</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Room</source>
        <translation>&amp;Raum</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>H&amp;ilfe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>diorama::AdmissionRequest</name>
    <message>
        <source>%1 cannot be reached. The room may have closed, or a firewall is in the way. Ask for a link.</source>
        <translation>%1 ist nicht erreichbar. Vielleicht ist der Raum geschlossen, oder eine Firewall ist im Weg. Bitten Sie um einen Link.</translation>
    </message>
    <message>
        <source>%1 did not let you in.</source>
        <translation>%1 hat Sie nicht hereingelassen.</translation>
    </message>
    <message>
        <source>%1 takes no more requests just now. Try again in a minute, or ask for a link.</source>
        <translation>%1 nimmt gerade keine Anfragen mehr an. Versuchen Sie es in einer Minute noch einmal, oder bitten Sie um einen Link.</translation>
    </message>
    <message>
        <source>The answer makes no sense, and may not be from %1. Ask for a link.</source>
        <translation>Die Antwort ergibt keinen Sinn und stammt vielleicht nicht von %1. Bitten Sie um einen Link.</translation>
    </message>
    <message>
        <source>No answer came from %1. Click the room to ask again.</source>
        <translation>Von %1 kam keine Antwort. Klicken Sie auf den Raum, um noch einmal zu fragen.</translation>
    </message>
</context>
<context>
    <name>diorama::Alerts</name>
    <message>
        <source>Show Conflicts…</source>
        <translation>Konflikte anzeigen …</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Your work is not being kept on this computer, so a crash could lose it. %1</source>
        <translation>Ihre Arbeit wird auf diesem Computer nicht gesichert und könnte bei einem Absturz verloren gehen. %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and can no longer be read. %2</source>
        <translation>%1 wurde auf dem Datenträger geändert und ist nicht mehr lesbar. %2</translation>
    </message>
    <message>
        <source>%1 has changed on disk. You can take its changes as one step, and undo that.</source>
        <translation>%1 wurde auf dem Datenträger geändert. Sie können die Änderungen als einen Schritt übernehmen und das rückgängig machen.</translation>
    </message>
    <message>
        <source>Take Changes</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show…</source>
        <translation>Anzeigen …</translation>
    </message>
    <message>
        <source>Your offline work could not be merged: %1. Your scene is kept in %2.</source>
        <translation>Ihre Offline-Arbeit ließ sich nicht zusammenführen: %1. Ihre Szene liegt in %2.</translation>
    </message>
    <message>
        <source>Open Mine</source>
        <translation>Meines öffnen</translation>
    </message>
    <message>
        <source>This room holds another project, so yours was not mixed into it. Yours is kept under Room &gt; Stored Rooms.</source>
        <translation>Dieser Raum enthält ein anderes Projekt, daher wurde Ihres nicht damit vermischt. Ihres liegt unter Raum &gt; Gespeicherte Räume.</translation>
    </message>
    <message>
        <source>Keep Apart</source>
        <translation>Getrennt lassen</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Your scene is open in another window, or could not be stored.</source>
        <translation>Ihre Szene ist in einem anderen Fenster geöffnet oder ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>“%1” is not in the scene now.</source>
        <translation>„%1“ ist zurzeit nicht in der Szene.</translation>
    </message>
    <message>
        <source>The room has refused some of your work: %1. Your scene is kept in %2.</source>
        <translation>Der Raum hat einen Teil Ihrer Arbeit abgelehnt: %1. Ihre Szene liegt in %2.</translation>
    </message>
    <message>
        <source>The scene stands still until the connection is back. %1</source>
        <translation>Die Szene steht still, bis die Verbindung wieder da ist. %1</translation>
    </message>
    <message>
        <source>You are editing alone, and your work is merged when the connection is back. %1</source>
        <translation>Sie arbeiten allein; sobald die Verbindung wieder steht, wird Ihre Arbeit zusammengeführt. %1</translation>
    </message>
    <message>
        <source>The others use another link. If the room got a new one while you were away, ask to be let in again. Your work is then merged.</source>
        <translation>Die anderen verwenden einen anderen Link. Falls der Raum in Ihrer Abwesenheit einen neuen erhalten hat, bitten Sie erneut um Einlass. Ihre Arbeit wird dann zusammengeführt.</translation>
    </message>
</context>
<context>
    <name>diorama::AskingPanel</name>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt …</translation>
    </message>
    <message>
        <source>Show or tell %1 this code, and wait to be let in.</source>
        <translation>Zeigen oder nennen Sie %1 diesen Code, und warten Sie auf Einlass.</translation>
    </message>
</context>
<context>
    <name>diorama::AttendeeModel</name>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>schaut zu</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Click: go to their view · Arrow or double-click: follow</source>
        <translation>Klick: zu dieser Ansicht · Pfeil oder Doppelklick: folgen</translation>
    </message>
    <message>
        <source>Does not show where they look</source>
        <translation>Zeigt die eigene Ansicht nicht</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>asks to edit</source>
        <translation>möchte bearbeiten</translation>
    </message>
    <message>
        <source>watcher</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>follows you</source>
        <translation>folgt Ihnen</translation>
    </message>
    <message>
        <source>Right-click: change their role, take back their work, or remove them</source>
        <translation>Rechtsklick: Rolle ändern, Arbeit zurücknehmen oder entfernen</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>antwortet nicht</translation>
    </message>
    <message>
        <source>Network delay: %L1 ms</source>
        <translation>Verzögerung im Netzwerk: %L1 ms</translation>
    </message>
</context>
<context>
    <name>diorama::Breadcrumb</name>
    <message>
        <source>Edit Prefab</source>
        <translation>Prefab bearbeiten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>You are editing the prefab, which has only this instance.</source>
        <translation>Sie bearbeiten das Prefab, das nur diese Instanz hat.</translation>
    </message>
    <message>
        <source>Editing here changes all %L1 instances.</source>
        <translation>Was Sie hier tun, ändert alle %L1 Instanzen.</translation>
    </message>
    <message>
        <source>Also editing it: %1</source>
        <translation>Ebenfalls daran: %1</translation>
    </message>
    <message>
        <source>A change to a part stays in its own instance.</source>
        <translation>Eine Änderung an einem Teil gilt nur für dessen Instanz.</translation>
    </message>
    <message>
        <source>A change to this part stays in “%1” alone.</source>
        <translation>Eine Änderung an diesem Teil gilt nur für „%1“.</translation>
    </message>
    <message>
        <source>An instance of “%1”. Double-click a part to change it here alone.</source>
        <translation>Eine Instanz von „%1“. Doppelklicken Sie auf ein Teil, um es nur hier zu ändern.</translation>
    </message>
    <message>
        <source>Its prefab is gone.</source>
        <translation>Das Prefab dazu fehlt.</translation>
    </message>
</context>
<context>
    <name>diorama::BrushBar</name>
    <message>
        <source>What to scatter</source>
        <translation>Was gestreut wird</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Objects for each 100 m²</source>
        <translation>Objekte je 100 m²</translation>
    </message>
    <message>
        <source>The least distance between two</source>
        <translation>Der kleinste Abstand zwischen zweien</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Nothing is put where it is steeper</source>
        <translation>Wo es steiler ist, wird nichts gesetzt</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>The least turn</source>
        <translation>Die kleinste Drehung</translation>
    </message>
    <message>
        <source>The greatest turn</source>
        <translation>Die größte Drehung</translation>
    </message>
    <message>
        <source>The least size</source>
        <translation>Die kleinste Größe</translation>
    </message>
    <message>
        <source>The greatest size</source>
        <translation>Die größte Größe</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>diorama::CameraSteering</name>
    <message>
        <source>Steer Camera</source>
        <translation>Kamera steuern</translation>
    </message>
</context>
<context>
    <name>diorama::ChangeList</name>
    <message>
        <source>Put Back as Saved</source>
        <translation>Auf Gespeichertes zurücksetzen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>Put Back as It Was</source>
        <translation>Auf den früheren Stand zurücksetzen</translation>
    </message>
    <message>
        <source>%1 +%L2</source>
        <translation>%1 +%L2</translation>
    </message>
</context>
<context>
    <name>diorama::ChangeModel</name>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>oberste Ebene</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln hinzugefügt</numerusform>
            <numerusform>%Ln hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln geändert</numerusform>
            <numerusform>%Ln geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln gelöscht</numerusform>
            <numerusform>%Ln gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>gelöscht: %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
</context>
<context>
    <name>diorama::ChangesPanel</name>
    <message>
        <source>Mark Changes in the Viewport</source>
        <translation>Änderungen in der 3D-Ansicht markieren</translation>
    </message>
    <message>
        <source>The viewport marks only some of them.</source>
        <translation>Die 3D-Ansicht markiert nur einen Teil davon.</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Since the Last Save</source>
        <translation>Seit dem letzten Speichern</translation>
    </message>
    <message>
        <source>Since You Left</source>
        <translation>Seit Ihrem letzten Besuch</translation>
    </message>
    <message>
        <source>Since the Start</source>
        <translation>Seit dem Anfang</translation>
    </message>
    <message>
        <source>For any other step, right-click it in the History panel</source>
        <translation>Für andere Schritte: Rechtsklick im Verlauf</translation>
    </message>
</context>
<context>
    <name>diorama::ChoiceRow</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>diorama::CollisionRow</name>
    <message>
        <source>Inherited: %1</source>
        <translation>Geerbt: %1</translation>
    </message>
</context>
<context>
    <name>diorama::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>Farbwähler</translation>
    </message>
    <message>
        <source>In this scene</source>
        <translation>In dieser Szene</translation>
    </message>
</context>
<context>
    <name>diorama::ColorRow</name>
    <message>
        <source>Pick %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Type&apos;s</source>
        <translation>Vom Typ</translation>
    </message>
</context>
<context>
    <name>diorama::ComingBack</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln weitere Person</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln object(s) since you left.</source>
        <translation>
            <numerusform>Seit Ihrem letzten Besuch wurde %Ln Objekt von %1 geändert.</numerusform>
            <numerusform>Seit Ihrem letzten Besuch wurden %Ln Objekte von %1 geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln object(s) while you were apart.</source>
        <translation>
            <numerusform>Während Sie getrennt waren, wurde %Ln Objekt von %1 geändert.</numerusform>
            <numerusform>Während Sie getrennt waren, wurden %Ln Objekte von %1 geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Changes</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>%1: what was added or changed has its author&apos;s colour. Ghosts show what was moved or deleted.</source>
        <translation>%1: Neues und Geändertes trägt die Farbe der jeweiligen Person. Schemen zeigen, was verschoben oder gelöscht wurde.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>diorama::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has that name.</source>
        <translation>Kein Befehl trägt diesen Namen.</translation>
    </message>
</context>
<context>
    <name>diorama::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>diorama::Comparison</name>
    <message>
        <source>Since the last save</source>
        <translation>Seit dem letzten Speichern</translation>
    </message>
    <message>
        <source>Since you left</source>
        <translation>Seit Ihrem letzten Besuch</translation>
    </message>
    <message>
        <source>Since the oldest step that is kept</source>
        <translation>Seit dem ältesten erhaltenen Schritt</translation>
    </message>
    <message>
        <source>Since the start</source>
        <translation>Seit dem Anfang</translation>
    </message>
    <message>
        <source>Since “%1”</source>
        <translation>Seit „%1“</translation>
    </message>
</context>
<context>
    <name>diorama::ConflictRow</name>
    <message>
        <source>Settled</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Show the Object</source>
        <translation>Objekt anzeigen</translation>
    </message>
</context>
<context>
    <name>diorama::ConflictsDialog</name>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Keep All as They Are</source>
        <translation>Alles so lassen</translation>
    </message>
    <message>
        <source>Show More (%L1)</source>
        <translation>Weitere anzeigen (%L1)</translation>
    </message>
</context>
<context>
    <name>diorama::ConversationView</name>
    <message>
        <source>Reply, and press Enter</source>
        <translation>Antworten und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>New</source>
        <comment>unread</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Edit the Reply</source>
        <translation>Antwort bearbeiten</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Delete the Reply</source>
        <translation>Antwort löschen</translation>
    </message>
</context>
<context>
    <name>diorama::CoverRow</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
</context>
<context>
    <name>diorama::CreditRow</name>
    <message>
        <source>Edit the author and licence</source>
        <translation>Urheber und Lizenz bearbeiten</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>diorama::CreditsDialog</name>
    <message>
        <source>Credits</source>
        <translation>Urheberangaben</translation>
    </message>
    <message>
        <source>The authors and licences of the models in this scene, without those that are hidden. To add or change one, select the model and use the inspector.</source>
        <translation>Die Urheber und Lizenzen der Modelle in dieser Szene, ohne die ausgeblendeten. Zum Ergänzen oder Ändern das Modell auswählen und den Inspektor verwenden.</translation>
    </message>
    <message numerus="yes">
        <source>No author or licence is known for %n model(s): %1</source>
        <translation>
            <numerusform>Für %n Modell sind weder Urheber noch Lizenz bekannt: %1</numerusform>
            <numerusform>Für %n Modelle sind weder Urheber noch Lizenz bekannt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene shows no imported models.</source>
        <translation>Die Szene zeigt keine importierten Modelle.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>diorama::CutRow</name>
    <message>
        <source>Takes it out of the nearest shape above it in the outliner</source>
        <translation>Schneidet es aus der nächsten übergeordneten Form aus</translation>
    </message>
</context>
<context>
    <name>diorama::DialogFrame</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>diorama::DockLayout</name>
    <message>
        <source>Viewport</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Show Panels</source>
        <translation>Seitenleisten anzeigen</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
</context>
<context>
    <name>diorama::DockTabs</name>
    <message>
        <source>Float</source>
        <translation>Abdocken</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>diorama::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The room has a scene of its own, so %1 was not opened.</source>
        <translation>Der Raum hat eine eigene Szene, daher wurde %1 nicht geöffnet.</translation>
    </message>
    <message>
        <source>Your offline work is in the room.</source>
        <translation>Ihre Offline-Arbeit ist im Raum.</translation>
    </message>
    <message>
        <source>The scene was not saved yet. Settle the conflicts, and save again.</source>
        <translation>Die Szene wurde noch nicht gespeichert. Lösen Sie die Konflikte und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
</context>
<context>
    <name>diorama::Drops</name>
    <message>
        <source>Drop a picture, or a model that is on this computer: %1.</source>
        <translation>Ziehen Sie ein Bild hierher oder ein Modell, das auf diesem Computer liegt: %1.</translation>
    </message>
    <message>
        <source>Drop a picture on a shape or a model to make it its texture.</source>
        <translation>Ziehen Sie ein Bild auf eine Form oder ein Modell, um es als Textur zu verwenden.</translation>
    </message>
</context>
<context>
    <name>diorama::Exports</name>
    <message>
        <source>The scene was not exported</source>
        <translation>Die Szene wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Export Without Them</source>
        <translation>Ohne sie exportieren</translation>
    </message>
    <message>
        <source>Saving under the new name does not export %1.</source>
        <translation>Beim Speichern unter dem neuen Namen wird %1 nicht exportiert.</translation>
    </message>
    <message>
        <source>Export on Save Here Too</source>
        <translation>Auch hier beim Speichern exportieren</translation>
    </message>
    <message>
        <source>The scene was saved, but %1 was not exported</source>
        <translation>Die Szene wurde gespeichert, aber %1 wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Stop Exporting It</source>
        <translation>Nicht mehr exportieren</translation>
    </message>
</context>
<context>
    <name>diorama::Face</name>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Treads</source>
        <translation>Trittstufen</translation>
    </message>
    <message>
        <source>Risers</source>
        <translation>Setzstufen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Cut surfaces</source>
        <translation>Schnittflächen</translation>
    </message>
</context>
<context>
    <name>diorama::FieldCard</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Each object has any number of these values.</source>
        <translation>Jedes Objekt hat beliebig viele dieser Werte.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <source>Remove Choice</source>
        <translation>Option entfernen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>Feld entfernen</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>Art von %1</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>That number is too large.</source>
        <translation>Diese Zahl ist zu groß.</translation>
    </message>
</context>
<context>
    <name>diorama::FieldForm</name>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Author and licence</source>
        <translation>Urheber und Lizenz</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Copies along it</source>
        <translation>Kopien entlang des Pfads</translation>
    </message>
    <message>
        <source>By slope and height</source>
        <translation>Nach Neigung und Höhe</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
</context>
<context>
    <name>diorama::FieldRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Nothing was changed: what you were editing has been deleted.</source>
        <translation>Nichts wurde geändert: Was Sie bearbeitet haben, wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>diorama::FigureComparison</name>
    <message>
        <source>The model beside a person</source>
        <translation>Das Modell neben einer Person</translation>
    </message>
    <message>
        <source>There is nothing in it to see.</source>
        <translation>Darin ist nichts zu sehen.</translation>
    </message>
</context>
<context>
    <name>diorama::HistoryList</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>There is no step to name yet.</source>
        <translation>Es gibt noch keinen Schritt zum Benennen.</translation>
    </message>
    <message>
        <source>The step that you were naming is no longer in the history.</source>
        <translation>Der Schritt, den Sie benennen wollten, ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>Name of the checkpoint</source>
        <translation>Name der Wegmarke</translation>
    </message>
    <message>
        <source>Revert Only This Step</source>
        <translation>Nur diesen Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Select What It Changed</source>
        <translation>Geändertes auswählen</translation>
    </message>
    <message>
        <source>Rename Checkpoint</source>
        <translation>Wegmarke umbenennen</translation>
    </message>
    <message>
        <source>Name as Checkpoint</source>
        <translation>Als Wegmarke benennen</translation>
    </message>
    <message>
        <source>Remove Checkpoint</source>
        <translation>Wegmarke entfernen</translation>
    </message>
    <message>
        <source>Apply Again</source>
        <translation>Erneut anwenden</translation>
    </message>
    <message>
        <source>undone by %1</source>
        <translation>rückgängig durch %1</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Neuester</translation>
    </message>
    <message>
        <source>Select an object to see its steps.</source>
        <translation>Wählen Sie ein Objekt aus, um seine Schritte zu sehen.</translation>
    </message>
    <message>
        <source>There are no such steps.</source>
        <translation>Es gibt keine solchen Schritte.</translation>
    </message>
    <message>
        <source>Look at This Step</source>
        <translation>Diesen Schritt ansehen</translation>
    </message>
    <message>
        <source>Show Changes Since This Step</source>
        <translation>Änderungen seit diesem Schritt zeigen</translation>
    </message>
    <message>
        <source>Take the Whole Room to This Step</source>
        <translation>Den ganzen Raum zu diesem Schritt bringen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>diorama::HistoryPanel</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Undo Mine</source>
        <translation>Meins zurück</translation>
    </message>
    <message>
        <source>Undo the last step, whoever made it</source>
        <translation>Den letzten Schritt rückgängig machen, egal von wem</translation>
    </message>
    <message>
        <source>Take back your own last step, and leave other people&apos;s</source>
        <translation>Den eigenen letzten Schritt zurücknehmen und die der anderen lassen</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Wegmarken</translation>
    </message>
    <message>
        <source>Name the Current Step</source>
        <translation>Aktuellen Schritt benennen</translation>
    </message>
    <message>
        <source>The room is looking at an old step.</source>
        <translation>Der Raum zeigt einen älteren Schritt.</translation>
    </message>
    <message>
        <source>Go to Latest</source>
        <translation>Zum neuesten</translation>
    </message>
    <message>
        <source>Filter the Steps</source>
        <translation>Schritte filtern</translation>
    </message>
    <message>
        <source>Play the History</source>
        <translation>Verlauf abspielen</translation>
    </message>
    <message>
        <source>List All Steps</source>
        <translation>Alle Schritte auflisten</translation>
    </message>
    <message>
        <source>Steps on the selection</source>
        <translation>Schritte an der Auswahl</translation>
    </message>
    <message>
        <source>Steps by %1 on the selection</source>
        <translation>Schritte von %1 an der Auswahl</translation>
    </message>
    <message>
        <source>Steps by %1</source>
        <translation>Schritte von %1</translation>
    </message>
    <message>
        <source>Only the Selected Objects</source>
        <translation>Nur die ausgewählten Objekte</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>diorama::HostedChannel</name>
    <message>
        <source>You are taking over as the host of “%1”.</source>
        <translation>Sie übernehmen „%1“ als Gastgeber.</translation>
    </message>
    <message>
        <source>%1 is taking over as the host of “%2”.</source>
        <translation>%1 übernimmt „%2“ als Gastgeber.</translation>
    </message>
    <message>
        <source>“%1” is moving to the relay at %2.</source>
        <translation>„%1“ zieht auf das Relay unter %2 um.</translation>
    </message>
    <message>
        <source>%1 has stopped hosting “%2”.</source>
        <translation>%1 hostet „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>%1, who hosts “%2”, is out of reach.</source>
        <translation>%1 hostet „%2“, ist aber nicht erreichbar.</translation>
    </message>
    <message>
        <source>Nobody hosts “%1” at %2. Check the link, and that the host has the room open.</source>
        <translation>Unter %2 hostet niemand „%1“. Prüfen Sie den Link und ob der Gastgeber den Raum geöffnet hat.</translation>
    </message>
    <message>
        <source>“%1” is out of reach at %2. Check the link, the network and any firewall.</source>
        <translation>„%1“ ist unter %2 nicht erreichbar. Prüfen Sie Link, Netzwerk und Firewall.</translation>
    </message>
</context>
<context>
    <name>diorama::ImportExport</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Models and scenes</source>
        <translation>Modelle und Szenen</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Only shapes and models can have a texture.</source>
        <translation>Nur Formen und Modelle können eine Textur haben.</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Textur wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren …</translation>
    </message>
    <message>
        <source>Choose a Texture…</source>
        <translation>Textur wählen …</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>Ersetzen durch …</translation>
    </message>
    <message>
        <source>Reload Models</source>
        <translation>Modelle neu laden</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reload All Models</source>
        <translation>Alle Modelle neu laden</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Selection…</source>
        <translation>Auswahl exportieren …</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>Auswahl exportieren</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>Export Again to %1</source>
        <translation>Erneut nach %1 exportieren</translation>
    </message>
    <message>
        <source>The import was stopped, because the window has left its scene.</source>
        <translation>Der Import wurde abgebrochen, weil das Fenster seine Szene verlassen hat.</translation>
    </message>
    <message>
        <source>Find Missing Textures…</source>
        <translation>Fehlende Texturen suchen …</translation>
    </message>
    <message>
        <source>Credits…</source>
        <translation>Urheberangaben …</translation>
    </message>
    <message>
        <source>Export for the Web…</source>
        <translation>Für das Web exportieren …</translation>
    </message>
    <message>
        <source>Export for the Web</source>
        <translation>Für das Web exportieren</translation>
    </message>
</context>
<context>
    <name>diorama::InputLines</name>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>die Zeile ist länger als %1 MiB</translation>
    </message>
</context>
<context>
    <name>diorama::InspectorPanel</name>
    <message>
        <source>What you are editing has been deleted.</source>
        <translation>Was Sie bearbeiten, wurde gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::InvitationDialog</name>
    <message>
        <source>Your Room Is Open</source>
        <translation>Ihr Raum ist offen</translation>
    </message>
    <message>
        <source>Send this link to the others, who paste it into Room &gt; Join a Room. Anyone on your network who has it can edit the scene.</source>
        <translation>Senden Sie diesen Link an die anderen, die ihn unter Raum &gt; Raum beitreten einfügen. Wer ihn in Ihrem Netzwerk hat, kann die Szene bearbeiten.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Guests come by</source>
        <translation>Gäste kommen über</translation>
    </message>
    <message>
        <source>This computer has no network address that a link can hold, so the link works only here.</source>
        <translation>Dieser Computer hat keine Netzwerkadresse, die in einem Link stehen kann. Der Link funktioniert daher nur hier.</translation>
    </message>
    <message>
        <source>The room is listed on this network, so people with no link can click it in Room &gt; Join a Room. They come in only if you admit them.</source>
        <translation>Der Raum ist in diesem Netzwerk aufgelistet. Wer keinen Link hat, kann ihn unter Raum &gt; Raum beitreten anklicken und kommt nur herein, wenn Sie es erlauben.</translation>
    </message>
    <message>
        <source>When you leave, a guest takes over as the host, and the room goes on.</source>
        <translation>Wenn Sie gehen, übernimmt ein Gast das Hosten, und der Raum bleibt bestehen.</translation>
    </message>
</context>
<context>
    <name>diorama::JoinFlow</name>
    <message>
        <source>This window is in that room already.</source>
        <translation>Dieses Fenster ist schon in diesem Raum.</translation>
    </message>
    <message>
        <source>Work Offline on the Stored Scene</source>
        <translation>Offline an der gespeicherten Szene arbeiten</translation>
    </message>
    <message>
        <source>Nobody is in that room, and it has no scene. Is it spelled right?</source>
        <translation>In diesem Raum ist niemand, und er hat keine Szene. Ist er richtig geschrieben?</translation>
    </message>
    <message>
        <source>Share My Scene There</source>
        <translation>Meine Szene dort teilen</translation>
    </message>
    <message>
        <source>Enter It Empty</source>
        <translation>Leer betreten</translation>
    </message>
    <message>
        <source>That room has a scene already. Choose another name, or say which scene to keep.</source>
        <translation>Dieser Raum hat schon eine Szene. Wählen Sie einen anderen Namen, oder sagen Sie, welche Szene gelten soll.</translation>
    </message>
    <message>
        <source>Take the Room&apos;s</source>
        <translation>Die des Raums nehmen</translation>
    </message>
    <message>
        <source>Replace It with Mine</source>
        <translation>Durch meine ersetzen</translation>
    </message>
    <message>
        <source>The scene was not shared: %1.</source>
        <translation>Die Szene wurde nicht geteilt: %1.</translation>
    </message>
    <message>
        <source>Nobody is in that room, so there is nothing to watch yet. Is it spelled right?</source>
        <translation>In diesem Raum ist niemand, es gibt also noch nichts zu sehen. Ist er richtig geschrieben?</translation>
    </message>
    <message>
        <source>Wait There</source>
        <translation>Dort warten</translation>
    </message>
    <message>
        <source>That link is out of date. This window is in that room already, by a newer one.</source>
        <translation>Dieser Link ist veraltet. Dieses Fenster ist über einen neueren schon in diesem Raum.</translation>
    </message>
    <message>
        <source>Nobody is at that link. Is it spelled right?</source>
        <translation>Unter diesem Link ist niemand. Ist er richtig geschrieben?</translation>
    </message>
</context>
<context>
    <name>diorama::JoinRequests</name>
    <message>
        <source>Decline All</source>
        <translation>Alle ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n weitere Person wartet.</numerusform>
            <numerusform>%n weitere Personen warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” asks to come in. Admit them only if their screen shows this code.</source>
        <translation>„%1“ möchte herein. Nur einlassen, wenn dort derselbe Code steht.</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Einlassen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
</context>
<context>
    <name>diorama::KitScaleDialog</name>
    <message>
        <source>Scale of “%1”</source>
        <translation>Maßstab von „%1“</translation>
    </message>
    <message>
        <source>Many kits are not made in metres. Make this model look right beside the person, and all models from the folder will come in at that scale.</source>
        <translation>Viele Baukästen sind nicht in Metern gebaut. Wenn dieses Modell neben der Person richtig aussieht, kommen alle Modelle des Ordners in diesem Maßstab herein.</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>Maß&amp;stab</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation>Maßstab entfernen</translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>For %1 files, which do not say.</source>
        <translation>Für %1-Dateien, die das nicht angeben.</translation>
    </message>
    <message>
        <source>U&amp;p</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>diorama::KitScaling</name>
    <message>
        <source>“%1” has no model to judge a scale by.</source>
        <translation>„%1“ enthält kein Modell, an dem sich ein Maßstab beurteilen ließe.</translation>
    </message>
    <message>
        <source>The models in “%1” seem too small for metres.</source>
        <translation>Die Modelle in „%1“ wirken für Meter zu klein.</translation>
    </message>
    <message>
        <source>The models in “%1” seem too large for metres.</source>
        <translation>Die Modelle in „%1“ wirken für Meter zu groß.</translation>
    </message>
    <message>
        <source>Set a Scale…</source>
        <translation>Maßstab festlegen …</translation>
    </message>
    <message>
        <source>The scale could not be saved</source>
        <translation>Der Maßstab konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Models from “%1” now come in at a scale of %2. Those in the scene keep their size.</source>
        <translation>Modelle aus „%1“ kommen jetzt im Maßstab %2 herein. Die in der Szene behalten ihre Größe.</translation>
    </message>
</context>
<context>
    <name>diorama::LandTools</name>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add &gt; Terrain makes one.</source>
        <translation>Es gibt noch kein Gelände. Hinzufügen &gt; Gelände legt eines an.</translation>
    </message>
    <message>
        <source>Raise the Ground</source>
        <translation>Boden anheben</translation>
    </message>
    <message>
        <source>Lower the Ground</source>
        <translation>Boden absenken</translation>
    </message>
    <message>
        <source>Smooth the Ground</source>
        <translation>Boden glätten</translation>
    </message>
    <message>
        <source>Flatten the Ground</source>
        <translation>Boden einebnen</translation>
    </message>
    <message>
        <source>Paint the Ground</source>
        <translation>Boden bemalen</translation>
    </message>
    <message>
        <source>Draw a Path</source>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Draw a Road</source>
        <translation>Straße zeichnen</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Draw a Wall along a Path</source>
        <translation>Mauer entlang eines Pfads zeichnen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Repeat the Selection along a Path</source>
        <translation>Auswahl entlang eines Pfads wiederholen</translation>
    </message>
    <message>
        <source>Insert a Point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>First select the one object to repeat, such as a lamp or a piece of fence.</source>
        <translation>Wählen Sie zuerst das eine Objekt aus, das wiederholt werden soll, etwa eine Laterne oder ein Zaunstück.</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>Pfad mit %1</translation>
    </message>
</context>
<context>
    <name>diorama::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language. Say so if a machine made it.</extracomment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
</context>
<context>
    <name>diorama::LibraryGridView</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>diorama::LibraryPanel</name>
    <message>
        <source>Find a model</source>
        <translation>Modell suchen</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Model Library</source>
        <translation>Modellbibliothek</translation>
    </message>
    <message>
        <source>Add a Folder of Models…</source>
        <translation>Ordner mit Modellen hinzufügen …</translation>
    </message>
    <message>
        <source>Add a Folder of Models</source>
        <translation>Ordner mit Modellen hinzufügen</translation>
    </message>
    <message>
        <source>Look for Changed Models</source>
        <translation>Nach geänderten Modellen suchen</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Remove from the Library</source>
        <translation>Aus der Bibliothek entfernen</translation>
    </message>
    <message>
        <source>Add to the Scene</source>
        <translation>Zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Stop Stamping</source>
        <translation>Stempeln beenden</translation>
    </message>
    <message>
        <source>Stamp Copies</source>
        <translation>Kopien stempeln</translation>
    </message>
    <message>
        <source>Open Its Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>No model matches “%1”.</source>
        <translation>Kein Modell passt zu „%1“.</translation>
    </message>
    <message>
        <source>Add a folder of models, or drop one here. You can then find them by name, and drag them into any scene.</source>
        <translation>Fügen Sie einen Ordner mit Modellen hinzu oder ziehen Sie einen hierher. Dann finden Sie sie am Namen und können sie in jede Szene ziehen.</translation>
    </message>
    <message>
        <source>There are no models in the library&apos;s folders. It takes these: %1.</source>
        <translation>In den Ordnern der Bibliothek sind keine Modelle. Sie nimmt diese an: %1.</translation>
    </message>
    <message>
        <source>Set the Scale…</source>
        <translation>Maßstab festlegen …</translation>
    </message>
    <message>
        <source>Set the Scale of “%1”…</source>
        <translation>Maßstab von „%1“ festlegen …</translation>
    </message>
    <message>
        <source>Take Over Scanning from Hidden Windows</source>
        <translation>Einlesen von verborgenen Fenstern übernehmen</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>One window scans the library&apos;s folders for all the others. If it closes, or is hidden or frozen for 2 seconds, another takes over.</source>
        <translation>Ein Fenster liest die Ordner der Bibliothek für alle anderen ein. Wird es geschlossen oder ist es 2 Sekunden verborgen oder eingefroren, übernimmt ein anderes.</translation>
    </message>
</context>
<context>
    <name>diorama::LibraryWords</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln Dreieck</numerusform>
            <numerusform>%Ln Dreiecke</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Is its drive plugged in?</source>
        <translation>%1 ist nicht erreichbar. Ist das Laufwerk angeschlossen?</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>Looking for models…</source>
        <translation>Suche nach Modellen …</translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s)</source>
        <translation>
            <numerusform>%Ln Modell</numerusform>
            <numerusform>%Ln Modelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken</source>
        <translation>
            <numerusform>%Ln defekt</numerusform>
            <numerusform>%Ln defekt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) out of reach</source>
        <translation>
            <numerusform>%n Ordner nicht erreichbar</numerusform>
            <numerusform>%n Ordner nicht erreichbar</numerusform>
        </translation>
    </message>
    <message>
        <source>no room for more</source>
        <translation>kein Platz für mehr</translation>
    </message>
    <message>
        <source>%1 m, at a scale of %2</source>
        <translation>%1 m, im Maßstab %2</translation>
    </message>
    <message>
        <source>Scanning %L1 of %L2…</source>
        <translation>Lese %L1 von %L2 ein …</translation>
    </message>
    <message>
        <source>Another window scans the folders</source>
        <translation>Ein anderes Fenster liest die Ordner ein</translation>
    </message>
    <message>
        <source>This window scans the folders</source>
        <translation>Dieses Fenster liest die Ordner ein</translation>
    </message>
    <message>
        <source>This window scans the folders, since the last one closed</source>
        <translation>Dieses Fenster liest die Ordner ein, da das letzte geschlossen wurde</translation>
    </message>
    <message>
        <source>This window scans the folders, since the last one was hidden</source>
        <translation>Dieses Fenster liest die Ordner ein, da das letzte verborgen war</translation>
    </message>
</context>
<context>
    <name>diorama::LocalChannel</name>
    <message>
        <source>The folder in which this computer&apos;s rooms meet was removed.</source>
        <translation>Der Ordner, über den sich die Räume dieses Computers verbinden, wurde entfernt.</translation>
    </message>
    <message>
        <source>Cannot open a room on this computer: %1</source>
        <translation>Auf diesem Computer lässt sich kein Raum öffnen: %1</translation>
    </message>
</context>
<context>
    <name>diorama::MainWindow</name>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Sind Sie sicher?</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet …</translation>
    </message>
    <message>
        <source>Joining %1…</source>
        <translation>%1 wird betreten …</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>You are back in the present.</source>
        <translation>Sie sind zurück in der Gegenwart.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial (Englisch)</translation>
    </message>
</context>
<context>
    <name>diorama::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Diorama Manual</source>
        <translation>Diorama-Handbuch</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>diorama::MaterialDrops</name>
    <message>
        <source>Drop it on a shape, or on a part of a model · Shift: the whole model or group · Ctrl: one face · Esc: stop</source>
        <translation>Auf eine Form oder einen Teil eines Modells ziehen · Umschalt: ganzes Modell oder ganze Gruppe · Strg: eine Fläche · Esc: beenden</translation>
    </message>
</context>
<context>
    <name>diorama::MaterialRow</name>
    <message>
        <source>Edit the Material</source>
        <translation>Material bearbeiten</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>From This Look</source>
        <translation>Aus dem Aussehen</translation>
    </message>
</context>
<context>
    <name>diorama::MaterialsPanel</name>
    <message>
        <source>Find a material</source>
        <translation>Material suchen</translation>
    </message>
    <message>
        <source>Make or remove materials</source>
        <translation>Materialien erstellen oder entfernen</translation>
    </message>
    <message>
        <source>Pick Material from Object</source>
        <translation>Material von Objekt aufnehmen</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>Der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>Ersetzen durch …</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message numerus="yes">
        <source>Assign to %Ln Object(s)</source>
        <translation>
            <numerusform>%Ln Objekt zuweisen</numerusform>
            <numerusform>%Ln Objekten zuweisen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>built in</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>in a prefab</source>
        <translation>im Prefab</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>unbenutzt</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>aufgemalt</translation>
    </message>
    <message>
        <source>Select Objects That Use It</source>
        <translation>Objekte damit auswählen</translation>
    </message>
</context>
<context>
    <name>diorama::MeshRow</name>
    <message>
        <source>Loading…</source>
        <translation>Lädt …</translation>
    </message>
    <message>
        <source>Arriving, %1%</source>
        <translation>Kommt an, %1 %</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln Dreieck</numerusform>
            <numerusform>%Ln Dreiecke</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::NearbyRoomList</name>
    <message>
        <source>There is no network to look on. Links still work.</source>
        <translation>Es gibt kein Netzwerk, in dem gesucht werden kann. Links funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>Looking for rooms…</source>
        <translation>Räume werden gesucht …</translation>
    </message>
    <message>
        <source>No room is listed on this network. One appears here as soon as it is hosted.</source>
        <translation>In diesem Netzwerk ist kein Raum aufgelistet. Sobald einer gehostet wird, erscheint er hier.</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>In diesem Netzwerk</translation>
    </message>
    <message>
        <source>Hosted by %1</source>
        <translation>Gastgeber: %1</translation>
    </message>
    <message>
        <source>This computer cannot look for rooms, probably because its firewall blocks multicast. Ask the host for a link.</source>
        <translation>Dieser Computer kann nicht nach Räumen suchen, wohl weil seine Firewall Multicast sperrt. Bitten Sie den Gastgeber um einen Link.</translation>
    </message>
    <message>
        <source>Nothing on this network answers, so it may not let computers find each other. If someone is hosting a room, ask them for a link.</source>
        <translation>In diesem Netzwerk antwortet nichts; vielleicht können Computer einander darin nicht finden. Wenn jemand einen Raum hostet, bitten Sie um den Link.</translation>
    </message>
</context>
<context>
    <name>diorama::NoteList</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>All notes are done.</source>
        <translation>Alle Notizen sind erledigt.</translation>
    </message>
    <message>
        <source>No notes yet. Point at a spot in the scene and press N. A note stays in the scene for whoever comes later.</source>
        <translation>Noch keine Notizen. Zeigen Sie auf eine Stelle der Szene und drücken Sie N. Eine Notiz bleibt für alle in der Szene, die später kommen.</translation>
    </message>
    <message>
        <source>Go to Its View</source>
        <translation>Zu ihrer Ansicht</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln neu</numerusform>
            <numerusform>%Ln neu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::NotesPanel</name>
    <message>
        <source>%L1 open, %L2 done</source>
        <translation>%L1 offen, %L2 erledigt</translation>
    </message>
    <message>
        <source>List Notes That Are Done</source>
        <translation>Erledigte Notizen auflisten</translation>
    </message>
    <message>
        <source>Add a Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unread</source>
        <translation>
            <numerusform>%Ln ungelesen</numerusform>
            <numerusform>%Ln ungelesen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::NumberBox</name>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
</context>
<context>
    <name>diorama::NumberRow</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 reicht von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>diorama::Opening</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file could not be opened</source>
        <translation>Die Datei konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>%1 is already open in this window.</source>
        <translation>%1 ist in diesem Fenster schon offen.</translation>
    </message>
    <message>
        <source>Open %1 for everyone?</source>
        <translation>%1 für alle öffnen?</translation>
    </message>
    <message>
        <source>Others are in this room. Opening it for everyone replaces the scene for them too, in one step that can be undone.</source>
        <translation>In diesem Raum sind noch andere. Das Öffnen für alle ersetzt die Szene auch bei ihnen, in einem Schritt, der sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>In a &amp;New Window</source>
        <translation>In &amp;neuem Fenster</translation>
    </message>
    <message>
        <source>For &amp;Everyone</source>
        <translation>Für &amp;alle</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>diorama::OutlineList</name>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>“%1” was deleted while you were renaming it.</source>
        <translation>„%1“ wurde gelöscht, während Sie es umbenannt haben.</translation>
    </message>
    <message>
        <source>The scene is empty. Start with a shape from the Add menu.</source>
        <translation>Die Szene ist leer. Beginnen Sie mit einer Form aus dem Menü Hinzufügen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>This prefab is empty. What you add now goes into it.</source>
        <translation>Dieses Prefab ist leer. Was Sie jetzt hinzufügen, kommt hinein.</translation>
    </message>
    <message>
        <source>Nothing was found. Search by name, or as in type:Enemy or health&lt;50.</source>
        <translation>Nichts gefunden. Gesucht wird nach Namen, oder wie in type:Gegner oder leben&lt;50.</translation>
    </message>
    <message>
        <source>Owners only</source>
        <translation>Nur Besitzer</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Nur %1</translation>
    </message>
</context>
<context>
    <name>diorama::OutlineModel</name>
    <message numerus="yes">
        <source>%1 with %n inside</source>
        <translation>
            <numerusform>%1 mit %n darin</numerusform>
            <numerusform>%1 mit %n darin</numerusform>
        </translation>
    </message>
    <message>
        <source>Prefab: %1</source>
        <translation>Prefab: %1</translation>
    </message>
    <message>
        <source>Its prefab is gone.</source>
        <translation>Das Prefab dazu fehlt.</translation>
    </message>
    <message>
        <source>A part of “%1”</source>
        <translation>Ein Teil von „%1“</translation>
    </message>
    <message>
        <source>Added to “%1” alone</source>
        <translation>Nur zu „%1“ hinzugefügt</translation>
    </message>
    <message>
        <source>Cut out of “%1”</source>
        <translation>Ausschnitt aus „%1“</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Typ: %1</translation>
    </message>
</context>
<context>
    <name>diorama::OutlinerPanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Alle zuklappen</translation>
    </message>
    <message>
        <source>Stop editing this prefab</source>
        <translation>Die Bearbeitung dieses Prefabs beenden</translation>
    </message>
    <message>
        <source>Prefab: %1</source>
        <translation>Prefab: %1</translation>
    </message>
</context>
<context>
    <name>diorama::OverrideList</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>Ins Prefab übernehmen</translation>
    </message>
</context>
<context>
    <name>diorama::OverrideMark</name>
    <message>
        <source>Override of %1</source>
        <translation>Überschreibung von %1</translation>
    </message>
    <message>
        <source>This instance overrides its prefab here. Click to revert that, or to apply it to the prefab.</source>
        <translation>Diese Instanz weicht hier von ihrem Prefab ab. Klicken Sie, um das zurückzunehmen oder ins Prefab zu übernehmen.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>Ins Prefab übernehmen</translation>
    </message>
</context>
<context>
    <name>diorama::OverrideModel</name>
    <message>
        <source>A part that is gone</source>
        <translation>Ein Teil, das fehlt</translation>
    </message>
    <message>
        <source>what was added to it</source>
        <translation>was ihm hinzugefügt wurde</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>brought back</source>
        <translation>zurückgeholt</translation>
    </message>
    <message>
        <source>Here: %1</source>
        <translation>Hier: %1</translation>
    </message>
    <message>
        <source>In the prefab: %1</source>
        <translation>Im Prefab: %1</translation>
    </message>
    <message>
        <source>Round arrow: revert · Straight arrow: apply to the prefab</source>
        <translation>Runder Pfeil: zurücknehmen · Gerader Pfeil: ins Prefab übernehmen</translation>
    </message>
    <message>
        <source>It is kept, and counts again if the part returns.</source>
        <translation>Das bleibt erhalten und gilt wieder, wenn das Teil zurückkehrt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>diorama::PanelTitleBar</name>
    <message>
        <source>Float or Dock</source>
        <translation>Ab- oder andocken</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>diorama::PartMaterialsRow</name>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Edit the Material</source>
        <translation>Material bearbeiten</translation>
    </message>
    <message>
        <source>Material of %1</source>
        <translation>Material von %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <translation>Wie im Modell</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>diorama::PastBar</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Take the Whole Room Here</source>
        <translation>Ganzen Raum hierher bringen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln Schritt pro Sekunde</numerusform>
            <numerusform>%Ln Schritte pro Sekunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>Only you see this: the scene at the start</source>
        <translation>Nur Sie sehen das: die Szene am Anfang</translation>
    </message>
    <message>
        <source>Only you see this: “%1” by %2</source>
        <translation>Nur Sie sehen das: „%1“ von %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>diorama::PastView</name>
    <message>
        <source>That step cannot be shown: %1.</source>
        <translation>Dieser Schritt kann nicht gezeigt werden: %1.</translation>
    </message>
    <message>
        <source>You are looking at an earlier step, so nothing was changed.</source>
        <translation>Sie sehen einen früheren Schritt an, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
</context>
<context>
    <name>diorama::PeopleList</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>&lt;1 ms</source>
        <translation>&lt;1 ms</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Go to Their View</source>
        <translation>Zur Ansicht dieser Person</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>Nicht mehr folgen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>editing “%1”</source>
        <translation>bearbeitet „%1“</translation>
    </message>
</context>
<context>
    <name>diorama::PeoplePanel</name>
    <message>
        <source>Title of the room</source>
        <translation>Titel des Raums</translation>
    </message>
    <message>
        <source>Show others what I select
and where I look</source>
        <translation>Anderen meine Auswahl
und Ansicht zeigen</translation>
    </message>
    <message>
        <source>Rules of the Room</source>
        <translation>Regeln des Raums</translation>
    </message>
</context>
<context>
    <name>diorama::PictureDialog</name>
    <message>
        <source>Save a Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>The scene is drawn without the grid, markers and gizmos.</source>
        <translation>Die Szene wird ohne Raster, Markierungen und Griffe gezeichnet.</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>Diese Ansicht</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabList</name>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>Keine Instanzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln instance(s)</source>
        <translation>
            <numerusform>%Ln Instanz</numerusform>
            <numerusform>%Ln Instanzen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is editing</source>
        <translation>%1 bearbeitet es</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>No prefabs yet. Select some objects, and choose Object &gt; Prefab &gt; Make Prefab. Change the prefab later, and all its instances follow.</source>
        <translation>Noch keine Prefabs. Wählen Sie Objekte aus und dann Objekt &gt; Prefab &gt; Prefab erstellen. Ändern Sie das Prefab später, folgen alle seine Instanzen.</translation>
    </message>
    <message>
        <source>No prefab has that name.</source>
        <translation>Kein Prefab heißt so.</translation>
    </message>
    <message>
        <source>Place One</source>
        <translation>Eines platzieren</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Prefab bearbeiten</translation>
    </message>
    <message>
        <source>Select Instances</source>
        <translation>Instanzen auswählen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove Unused Prefabs</source>
        <translation>Unbenutzte Prefabs entfernen</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabModel</name>
    <message>
        <source>Click: stamp it · Drag or double-click: place one · Right-click: more</source>
        <translation>Klick: stempeln · Ziehen oder Doppelklick: eines platzieren · Rechtsklick: mehr</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabPlacement</name>
    <message>
        <source>The prefab that you were placing has been deleted.</source>
        <translation>Das Prefab, das Sie platziert haben, wurde gelöscht.</translation>
    </message>
    <message>
        <source>“%1” cannot be placed here: %2.</source>
        <translation>„%1“ lässt sich hier nicht platzieren: %2.</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabSection</name>
    <message>
        <source>Edit Prefab</source>
        <translation>Prefab bearbeiten</translation>
    </message>
    <message>
        <source>Select Instances</source>
        <translation>Instanzen auswählen</translation>
    </message>
    <message>
        <source>Select Its Instance</source>
        <translation>Instanz auswählen</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>Alle zurücknehmen</translation>
    </message>
    <message>
        <source>Children that were added stay.</source>
        <translation>Hinzugefügte Kinder bleiben.</translation>
    </message>
    <message>
        <source>Apply All</source>
        <translation>Alle übernehmen</translation>
    </message>
    <message>
        <source>Overrides (%L1)</source>
        <translation>Überschreibungen (%L1)</translation>
    </message>
    <message>
        <source>A change to a part stays in its own instance.</source>
        <translation>Eine Änderung an einem Teil gilt nur für dessen Instanz.</translation>
    </message>
    <message numerus="yes">
        <source>This prefab has %Ln instance(s).</source>
        <translation>
            <numerusform>Dieses Prefab hat %Ln Instanz.</numerusform>
            <numerusform>Dieses Prefab hat %Ln Instanzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This instance is empty, because its prefab is gone.</source>
        <translation>Diese Instanz ist leer, weil ihr Prefab fehlt.</translation>
    </message>
    <message>
        <source>An instance of the prefab “%1”.</source>
        <translation>Eine Instanz des Prefabs „%1“.</translation>
    </message>
    <message>
        <source>A part of the prefab “%1”.</source>
        <translation>Ein Teil des Prefabs „%1“.</translation>
    </message>
    <message>
        <source>A change here is to “%1” alone.</source>
        <translation>Eine Änderung hier gilt nur für „%1“.</translation>
    </message>
</context>
<context>
    <name>diorama::PrefabsPanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>diorama::PresenceController</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Show Others What I Select and Where I Look</source>
        <translation>Anderen meine Auswahl und Ansicht zeigen</translation>
    </message>
    <message>
        <source>Point Here</source>
        <translation>Hierhin zeigen</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz …</translation>
    </message>
    <message>
        <source>Start Editing</source>
        <translation>Mitarbeiten</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>My View</source>
        <translation>Meine Ansicht</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>You are presenting, and the others only watch.</source>
        <translation>Sie präsentieren, die anderen schauen zu.</translation>
    </message>
    <message>
        <source>You are presenting.</source>
        <translation>Sie präsentieren.</translation>
    </message>
    <message>
        <source>Let Them Edit</source>
        <translation>Bearbeiten erlauben</translation>
    </message>
    <message>
        <source>Let Others Only Watch</source>
        <translation>Nur zuschauen lassen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>%1 is presenting.</source>
        <translation>%1 präsentiert.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Sie schauen nur zu.</translation>
    </message>
    <message>
        <source>You are presenting. Following you: %1 of %2.</source>
        <translation>Sie präsentieren. Ihnen folgen: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>diorama::Presenting</name>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Let the Others Only Watch</source>
        <translation>Die anderen nur zuschauen lassen</translation>
    </message>
    <message>
        <source>Follow the Presenter</source>
        <translation>Der Präsentation folgen</translation>
    </message>
    <message>
        <source>Presenting turns on “Show others what I select and where I look”.</source>
        <translation>Präsentieren schaltet „Anderen meine Auswahl und Ansicht zeigen“ ein.</translation>
    </message>
    <message>
        <source>%1 has asked everyone to watch.</source>
        <translation>%1 bittet alle, zuzuschauen.</translation>
    </message>
    <message>
        <source>You can edit again.</source>
        <translation>Sie können wieder bearbeiten.</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemBanners</name>
    <message numerus="yes">
        <source>There are %Ln more problem(s).</source>
        <translation>
            <numerusform>Es gibt %Ln weiteres Problem.</numerusform>
            <numerusform>Es gibt %Ln weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The history no longer holds it.</source>
        <translation>Der Verlauf enthält es nicht mehr.</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemRows</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Es wurden keine Probleme gefunden.</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemsPanel</name>
    <message>
        <source>Fix All</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Fixes all problems of this kind whose fix loses nothing else, as one step</source>
        <translation>Behebt in einem Schritt alle Probleme dieser Art, bei denen sonst nichts verloren geht</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 are listed.</source>
        <translation>Die ersten %L1 von %L2 sind aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) could not be fixed without asking.</source>
        <translation>
            <numerusform>%Ln Problem ließ sich nicht ohne Rückfrage beheben.</numerusform>
            <numerusform>%Ln Probleme ließen sich nicht ohne Rückfrage beheben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>diorama::PropertiesRow</name>
    <message>
        <source>Add a property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Your own values for a game engine to read. They are exported as glTF extras.</source>
        <translation>Eigene Werte, die eine Spiel-Engine lesen kann. Sie werden als glTF-Extras exportiert.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>Eigenschaft entfernen</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed: that name belongs to the field “%1” of %2.</source>
        <translation>Nichts wurde geändert: Dieser Name gehört zum Feld „%1“ von %2.</translation>
    </message>
</context>
<context>
    <name>diorama::ReferrersRow</name>
    <message>
        <source>Pointed at by</source>
        <translation>Verweise hierher</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::RoleBanners</name>
    <message>
        <source>You are an owner of this room now.</source>
        <translation>Sie sind jetzt Besitzer dieses Raums.</translation>
    </message>
    <message>
        <source>You are no longer an owner of this room.</source>
        <translation>Sie sind nicht mehr Besitzer dieses Raums.</translation>
    </message>
    <message>
        <source>You can edit now.</source>
        <translation>Sie können jetzt bearbeiten.</translation>
    </message>
    <message>
        <source>An owner has removed you from this room. You keep the scene as it was.</source>
        <translation>Ein Besitzer hat Sie aus diesem Raum entfernt. Sie behalten die Szene, wie sie war.</translation>
    </message>
    <message>
        <source>Go On with a Copy</source>
        <translation>Mit einer Kopie weitermachen</translation>
    </message>
    <message>
        <source>You are a watcher, and have asked the owners to let you edit.</source>
        <translation>Sie sind Zuschauer und haben die Besitzer gebeten, bearbeiten zu dürfen.</translation>
    </message>
    <message>
        <source>Never Mind</source>
        <translation>Doch nicht</translation>
    </message>
    <message>
        <source>You are a watcher in this room. You can leave notes.</source>
        <translation>Sie sind in diesem Raum Zuschauer. Sie können Notizen hinterlassen.</translation>
    </message>
    <message>
        <source>You are a watcher in this room.</source>
        <translation>Sie sind in diesem Raum Zuschauer.</translation>
    </message>
    <message>
        <source>Ask to Edit</source>
        <translation>Um Bearbeiten bitten</translation>
    </message>
    <message>
        <source>%1 asks to edit.</source>
        <translation>%1 möchte bearbeiten.</translation>
    </message>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n weitere Person wartet.</numerusform>
            <numerusform>%n weitere warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let Them Edit</source>
        <translation>Bearbeiten erlauben</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>The others only watch.</source>
        <translation>Die anderen schauen nur zu.</translation>
    </message>
    <message numerus="yes">
        <source>The others only watch, but for %n whom an owner has let edit.</source>
        <translation>
            <numerusform>Die anderen schauen nur zu, bis auf %n Person, die bearbeiten darf.</numerusform>
            <numerusform>Die anderen schauen nur zu, bis auf %n, die bearbeiten dürfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let Everyone Edit</source>
        <translation>Alle bearbeiten lassen</translation>
    </message>
</context>
<context>
    <name>diorama::RoomDialog</name>
    <message>
        <source>A name, or a link such as ws://host:4325/studio</source>
        <translation>Ein Name oder ein Link wie ws://host:4325/studio</translation>
    </message>
    <message>
        <source>Join a Room</source>
        <translation>Raum beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Share This Scene</source>
        <translation>Diese Szene teilen</translation>
    </message>
    <message>
        <source>Puts this scene and its history in a new room. A name is for windows on this computer. To reach other computers, give a link to a relay, or host a room.</source>
        <translation>Bringt diese Szene samt Verlauf in einen neuen Raum. Ein Name gilt für Fenster auf diesem Computer. Für andere Computer geben Sie den Link zu einem Relay an oder hosten einen Raum.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Host a Room</source>
        <translation>Raum hosten</translation>
    </message>
    <message>
        <source>A name, such as studio</source>
        <translation>Ein Name, etwa studio</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ihr &amp;Name</translation>
    </message>
    <message>
        <source>&amp;Room</source>
        <translation>&amp;Raum</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Open on this computer</source>
        <translation>Auf diesem Computer offen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Give your name, so that the others can see who did what.</source>
        <translation>Geben Sie Ihren Namen an, damit die anderen sehen, wer was getan hat.</translation>
    </message>
    <message>
        <source>&amp;Show others what I select and where I look</source>
        <translation>Anderen meine &amp;Auswahl und Ansicht zeigen</translation>
    </message>
    <message>
        <source>Only &amp;watch, without editing</source>
        <translation>Nur &amp;zuschauen, ohne zu bearbeiten</translation>
    </message>
    <message>
        <source>This window will show the room&apos;s scene. Click a room on this network to ask its host to let you in, or paste a link.</source>
        <translation>Dieses Fenster zeigt dann die Szene des Raums. Klicken Sie auf einen Raum in diesem Netzwerk, um den Gastgeber um Einlass zu bitten, oder fügen Sie einen Link ein.</translation>
    </message>
    <message>
        <source>&amp;List it on this network, so that people can ask to come in</source>
        <translation>Im Netzwerk auf&amp;listen, damit andere um Einlass bitten können</translation>
    </message>
    <message>
        <source>Other rooms</source>
        <translation>Andere Räume</translation>
    </message>
    <message>
        <source>People on your network can edit this scene with you. You get a link to send them, which stays the same from day to day.</source>
        <translation>Personen in Ihrem Netzwerk können diese Szene mit Ihnen bearbeiten. Sie erhalten einen Link zum Verschicken, der von Tag zu Tag gleich bleibt.</translation>
    </message>
</context>
<context>
    <name>diorama::RoomIndicator</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Sie)</translation>
    </message>
    <message>
        <source>%1 (not answering)</source>
        <translation>%1 (antwortet nicht)</translation>
    </message>
</context>
<context>
    <name>diorama::RoomListing</name>
    <message>
        <source>List Rooms That I Host on This Network</source>
        <translation>Von mir gehostete Räume im Netzwerk auflisten</translation>
    </message>
</context>
<context>
    <name>diorama::Saving</name>
    <message>
        <source>Diorama scenes (*.diorama)</source>
        <translation>Diorama-Szenen (*.diorama)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Save Over It</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Take Changes and Save</source>
        <translation>Übernehmen und speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 wurde auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>Its changes are not in this scene, and saving over it would lose them.</source>
        <translation>Diese Änderungen sind nicht in der Szene und gingen beim Überschreiben verloren.</translation>
    </message>
    <message>
        <source>The scene was not saved</source>
        <translation>Die Szene wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved, but nobody here has the models or pictures of %1.</source>
        <translation>Gespeichert, aber niemand hier hat die Modelle oder Bilder von %1.</translation>
    </message>
    <message>
        <source>Stop hosting “%1”?</source>
        <translation>„%1“ nicht mehr hosten?</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) will be cut off. They can go on editing, and their work is merged when you host the room again.</source>
        <translation>
            <numerusform>%n Gast wird getrennt. Er kann weiterarbeiten, und seine Arbeit wird zusammengeführt, wenn Sie den Raum wieder hosten.</numerusform>
            <numerusform>%n Gäste werden getrennt. Sie können weiterarbeiten, und ihre Arbeit wird zusammengeführt, wenn Sie den Raum wieder hosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Hosten beenden</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Ohne Speichern gehen sie verloren.</translation>
    </message>
    <message>
        <source>The room keeps them, but they are not in a file.</source>
        <translation>Der Raum behält sie, aber sie stehen in keiner Datei.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Save Without Them</source>
        <translation>Ohne sie speichern</translation>
    </message>
    <message>
        <source>Stop the import?</source>
        <translation>Import abbrechen?</translation>
    </message>
    <message>
        <source>A model or a picture is still being read, and is not in the scene yet.</source>
        <translation>Ein Modell oder ein Bild wird noch gelesen und ist noch nicht in der Szene.</translation>
    </message>
    <message>
        <source>Stop Importing</source>
        <translation>Import beenden</translation>
    </message>
    <message>
        <source>Give up the undone steps?</source>
        <translation>Rückgängig gemachte Schritte verwerfen?</translation>
    </message>
    <message>
        <source>Every step in “%1” is undone, and would be lost. To keep them, redo them and save.</source>
        <translation>Alle Schritte in „%1“ sind rückgängig gemacht und gingen verloren. Um sie zu behalten, stellen Sie sie wieder her und speichern Sie.</translation>
    </message>
    <message>
        <source>Give Them Up</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>diorama::ScaleRow</name>
    <message>
        <source>Keep Proportions</source>
        <translation>Proportionen beibehalten</translation>
    </message>
</context>
<context>
    <name>diorama::ScreenWindow</name>
    <message>
        <source>%1’s screen</source>
        <translation>Bildschirm von %1</translation>
    </message>
    <message>
        <source>Second Screen</source>
        <translation>Zweiter Bildschirm</translation>
    </message>
</context>
<context>
    <name>diorama::ScriptedPeer</name>
    <message>
        <source>The scene is saved, but assets that no member holds are missing for %1</source>
        <translation>Die Szene ist gespeichert, aber für %1 fehlen Assets, die kein Mitglied hat</translation>
    </message>
    <message>
        <source>%1 Editing alone, and trying again.</source>
        <translation>%1 Es wird allein weitergearbeitet und erneut versucht.</translation>
    </message>
    <message>
        <source>Edits are not being kept on this machine. %1</source>
        <translation>Änderungen werden auf diesem Computer nicht gesichert. %1</translation>
    </message>
    <message>
        <source>The scene on this machine was not merged, because %1. It is kept in %2.</source>
        <translation>Die Szene auf diesem Rechner wurde nicht zusammengeführt: %1. Sie liegt in %2.</translation>
    </message>
    <message>
        <source>This peer is no owner of the room, since it was not the first to reach it.</source>
        <translation>Dieser Peer ist kein Besitzer des Raums, da er ihn nicht als Erster erreicht hat.</translation>
    </message>
    <message>
        <source>The room has refused some of your work, because %1. It is kept in %2.</source>
        <translation>Der Raum hat einen Teil Ihrer Arbeit abgelehnt: %1. Sie liegt in %2.</translation>
    </message>
    <message>
        <source>An owner has removed you from this room. You keep the scene as it was.</source>
        <translation>Ein Besitzer hat Sie aus diesem Raum entfernt. Sie behalten die Szene, wie sie war.</translation>
    </message>
</context>
<context>
    <name>diorama::SealedChannel</name>
    <message>
        <source>The others in this room use another secret, so you cannot see each other. Compare the part of your links after #.</source>
        <translation>Die anderen in diesem Raum verwenden ein anderes Geheimnis, daher sehen Sie einander nicht. Vergleichen Sie den Teil Ihrer Links nach dem #.</translation>
    </message>
    <message>
        <source>The others in this room have a link without a secret, so you cannot see each other. Compare your links.</source>
        <translation>Die anderen in diesem Raum haben einen Link ohne Geheimnis, daher sehen Sie einander nicht. Vergleichen Sie Ihre Links.</translation>
    </message>
</context>
<context>
    <name>diorama::SecondScreen</name>
    <message>
        <source>The second screen looks through %1.</source>
        <translation>Der zweite Bildschirm blickt durch %1.</translation>
    </message>
    <message>
        <source>The second screen follows your view.</source>
        <translation>Der zweite Bildschirm folgt Ihrer Ansicht.</translation>
    </message>
    <message>
        <source>Present on Screen…</source>
        <translation>Auf Bildschirm präsentieren …</translation>
    </message>
    <message>
        <source>Next Camera on Screen</source>
        <translation>Nächste Kamera auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Previous Camera on Screen</source>
        <translation>Vorige Kamera auf dem Bildschirm</translation>
    </message>
    <message>
        <source>My View on Screen</source>
        <translation>Meine Ansicht auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Present on Screen</source>
        <translation>Auf Bildschirm präsentieren</translation>
    </message>
    <message>
        <source>Fills a monitor with the scene alone. F7 and F8 step through the scene&apos;s cameras, and so do the arrow keys on the screen itself. Esc there closes it.</source>
        <translation>Füllt einen Monitor allein mit der Szene. F7 und F8 blättern durch die Kameras der Szene, ebenso die Pfeiltasten auf dem Bildschirm selbst. Esc schließt ihn dort.</translation>
    </message>
    <message>
        <source>%1 (%2 × %3), with this window</source>
        <translation>%1 (%2 × %3), mit diesem Fenster</translation>
    </message>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1 (%2 × %3)</translation>
    </message>
    <message>
        <source>My view</source>
        <translation>Meine Ansicht</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>&amp;Monitor</translation>
    </message>
    <message>
        <source>&amp;Shows</source>
        <translation>&amp;Zeigt</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>The scene has no camera. “Set Camera from View” adds one.</source>
        <translation>Die Szene hat keine Kamera. „Kamera aus Ansicht setzen“ fügt eine hinzu.</translation>
    </message>
</context>
<context>
    <name>diorama::SizeRow</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>In metres, along the object&apos;s own axes</source>
        <translation>In Metern, entlang der eigenen Achsen des Objekts</translation>
    </message>
</context>
<context>
    <name>diorama::SourceRow</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reload from the File</source>
        <translation>Aus der Datei neu laden</translation>
    </message>
    <message>
        <source>Replace with Another Model…</source>
        <translation>Durch anderes Modell ersetzen …</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>diorama::StartScreen</name>
    <message>
        <source>Build a level together, and see each other&apos;s work at once.</source>
        <translation>Gemeinsam ein Level bauen und die Arbeit der anderen sofort sehen.</translation>
    </message>
    <message>
        <source>Close the Start Screen</source>
        <translation>Startbildschirm schließen</translation>
    </message>
    <message>
        <source>Read the Tutorial</source>
        <translation>Tutorial lesen</translation>
    </message>
    <message>
        <source>Empty Scene</source>
        <translation>Leere Szene</translation>
    </message>
    <message>
        <source>Begin with nothing but the ground and the sky</source>
        <translation>Nur mit Boden und Himmel beginnen</translation>
    </message>
    <message>
        <source>Start a new scene</source>
        <translation>Neue Szene beginnen</translation>
    </message>
    <message>
        <source>Rooms nearby</source>
        <translation>Räume in der Nähe</translation>
    </message>
    <message>
        <source>Join by a Link…</source>
        <translation>Mit einem Link beitreten …</translation>
    </message>
    <message>
        <source>Recent scenes</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>A room at %1</source>
        <translation>Ein Raum auf %1</translation>
    </message>
    <message>
        <source>A room on this computer</source>
        <translation>Ein Raum auf diesem Computer</translation>
    </message>
    <message>
        <source>The scenes that you work on will be listed here.</source>
        <translation>Hier erscheinen die Szenen, an denen Sie arbeiten.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>A room appears here as soon as someone on your network hosts it.</source>
        <translation>Ein Raum erscheint hier, sobald ihn jemand in Ihrem Netzwerk hostet.</translation>
    </message>
</context>
<context>
    <name>diorama::StartupOffers</name>
    <message>
        <source>Diorama was closed with unsaved work in “%1” (%2).</source>
        <translation>Diorama wurde mit ungespeicherter Arbeit in „%1“ beendet (%2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1 was saved from the room “%2”.</source>
        <translation>%1 wurde aus dem Raum „%2“ gespeichert.</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Wieder hosten</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Wieder beitreten</translation>
    </message>
    <message>
        <source>Work Alone</source>
        <translation>Allein arbeiten</translation>
    </message>
    <message>
        <source>The room cannot be entered</source>
        <translation>Der Raum kann nicht betreten werden</translation>
    </message>
    <message>
        <source>Its stored address cannot be read. A newer version of Diorama may have written it.</source>
        <translation>Seine gespeicherte Adresse ist nicht lesbar. Vielleicht hat eine neuere Version von Diorama sie geschrieben.</translation>
    </message>
</context>
<context>
    <name>diorama::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>%L1 von %L2 ausgewählt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::StepModel</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Revert “%1”</source>
        <translation>„%1“ zurücknehmen</translation>
    </message>
    <message>
        <source>The scene before all of these steps</source>
        <translation>Die Szene vor all diesen Schritten</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Checkpoint: %1</source>
        <translation>Wegmarke: %1</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Reverted by a later step</source>
        <translation>Von einem späteren Schritt zurückgenommen</translation>
    </message>
    <message>
        <source>Apply “%1” again</source>
        <translation>„%1“ erneut anwenden</translation>
    </message>
    <message>
        <source>Undone by %1</source>
        <translation>Von %1 rückgängig gemacht</translation>
    </message>
</context>
<context>
    <name>diorama::StoredRoomsDialog</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Stored Rooms</source>
        <translation>Gespeicherte Räume</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>&amp;Vergessen …</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Betreten</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt benutzt</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Not in any file</source>
        <translation>In keiner Datei</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Its history is deleted from this computer. Saved files stay as they are.</source>
        <translation>Sein Verlauf wird von diesem Computer gelöscht. Gespeicherte Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>„%1“ vergessen?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The room could not be forgotten</source>
        <translation>Der Raum konnte nicht vergessen werden</translation>
    </message>
    <message numerus="yes">
        <source>This computer keeps the scene and history of each room that you have left, until you forget it. An empty one is forgotten after %n day(s).</source>
        <translation>
            <numerusform>Dieser Computer bewahrt Szene und Verlauf jedes Raums auf, den Sie verlassen haben, bis Sie ihn vergessen. Ein leerer Raum wird nach %n Tag vergessen.</numerusform>
            <numerusform>Dieser Computer bewahrt Szene und Verlauf jedes Raums auf, den Sie verlassen haben, bis Sie ihn vergessen. Ein leerer Raum wird nach %n Tagen vergessen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has work that is not in any file. Unless someone else has it, it is lost.</source>
        <translation>Er enthält Arbeit, die in keiner Datei steht. Wenn niemand sonst sie hat, geht sie verloren.</translation>
    </message>
</context>
<context>
    <name>diorama::SwatchGrid</name>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Name of the material</source>
        <translation>Name des Materials</translation>
    </message>
    <message>
        <source>No material has that name.</source>
        <translation>Kein Material hat diesen Namen.</translation>
    </message>
</context>
<context>
    <name>diorama::TargetPicking</name>
    <message>
        <source>“%1” cannot be pointed at.</source>
        <translation>Auf „%1“ kann nicht verwiesen werden.</translation>
    </message>
</context>
<context>
    <name>diorama::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>diorama::Text</name>
    <message>
        <source>the data is damaged</source>
        <translation>die Daten sind beschädigt</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>a number that is finite as a 32-bit float</source>
        <translation>eine Zahl, die als 32-Bit-Gleitkommazahl endlich ist</translation>
    </message>
    <message>
        <source>a whole number from 0 to 2^53</source>
        <translation>eine ganze Zahl von 0 bis 2^53</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>sixteen hexadecimal digits</source>
        <translation>sechzehn Hexadezimalziffern</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>more items</source>
        <translation>mehr Einträge</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>„%1“ braucht %2</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>not valid JSON: it ends too early</source>
        <translation>kein gültiges JSON: Es endet zu früh</translation>
    </message>
    <message>
        <source>it holds a conflict from a git merge; keep one side of it</source>
        <translation>die Datei enthält einen Konflikt aus einem Git-Merge; behalten Sie eine der beiden Seiten</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>Klammern sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>der Text ist kein UTF-8</translation>
    </message>
    <message>
        <source>a number is too large to be finite</source>
        <translation>eine Zahl ist zu groß, um endlich zu sein</translation>
    </message>
    <message>
        <source>not valid JSON: more follows its end</source>
        <translation>kein gültiges JSON: Nach dem Ende folgt noch etwas</translation>
    </message>
    <message>
        <source>not valid JSON: expected a name in quotes</source>
        <translation>kein gültiges JSON: Name in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>not valid JSON: expected a comma or a closing bracket</source>
        <translation>kein gültiges JSON: Komma oder schließende Klammer erwartet</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>the text is UTF-16; save it as UTF-8</source>
        <translation>der Text ist UTF-16; speichern Sie ihn als UTF-8</translation>
    </message>
    <message>
        <source>what it names is not in the scene; it may have been deleted</source>
        <translation>das Genannte ist nicht in der Szene; vielleicht wurde es gelöscht</translation>
    </message>
    <message>
        <source>key %1 is already in use</source>
        <translation>der Schlüssel %1 ist schon vergeben</translation>
    </message>
    <message>
        <source>a parent is changed by &quot;reparent&quot;</source>
        <translation>das Elternobjekt wird mit „reparent“ geändert</translation>
    </message>
    <message>
        <source>the room already has a scene</source>
        <translation>der Raum hat schon eine Szene</translation>
    </message>
    <message>
        <source>that step is not in the history</source>
        <translation>dieser Schritt ist nicht im Verlauf</translation>
    </message>
    <message>
        <source>a batch cannot hold &quot;%1&quot;</source>
        <translation>ein Stapel kann „%1“ nicht enthalten</translation>
    </message>
    <message>
        <source>%1: was moved both in the room and here, under different parents</source>
        <translation>%1: wurde im Raum und hier bewegt, unter verschiedenen Elternobjekten</translation>
    </message>
    <message>
        <source>%1: was moved to another place in the outliner, both in the room and here</source>
        <translation>%1: wurde im Raum und hier an eine andere Stelle der Gliederung verschoben</translation>
    </message>
    <message>
        <source>%1: %2 is %3 in the room, and was %4 here</source>
        <translation>%1: %2 ist im Raum %3 und war hier %4</translation>
    </message>
    <message>
        <source>%1: the parent that it got here is gone, or is now inside it</source>
        <translation>%1: Das hier gewählte Elternobjekt ist weg oder liegt jetzt darin</translation>
    </message>
    <message>
        <source>%1: was deleted in the room, and changed here</source>
        <translation>%1: wurde im Raum gelöscht und hier geändert</translation>
    </message>
    <message>
        <source>%1: was changed in the room, and deleted here</source>
        <translation>%1: wurde im Raum geändert und hier gelöscht</translation>
    </message>
    <message>
        <source>%1: was &quot;%2&quot; here, an object of another kind</source>
        <translation>%1: war hier „%2“, ein Objekt anderer Art</translation>
    </message>
    <message>
        <source>a placement has no &quot;%1&quot;</source>
        <translation>eine Platzierung hat kein „%1“</translation>
    </message>
    <message>
        <source>there is no Edit &quot;%1&quot;</source>
        <translation>die Änderung „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>a step as the history names it, or null for the start</source>
        <translation>einen Schritt, wie ihn der Verlauf nennt, oder null für den Anfang</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 bewegen</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Set %2 of %1</source>
        <translation>%1: %2 setzen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Reparent %1</source>
        <translation>%1 umhängen</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>%1 umsortieren</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Merge offline work on %1</source>
        <translation>Offline-Arbeit zusammenführen: %1</translation>
    </message>
    <message>
        <source>Revert a change to %1</source>
        <translation>Änderung zurücknehmen: %1</translation>
    </message>
    <message>
        <source>Use own version of %1</source>
        <translation>Eigene Fassung verwenden: %1</translation>
    </message>
    <message>
        <source>Take the file&apos;s changes to %1</source>
        <translation>Änderungen der Datei übernehmen: %1</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 ausschneiden</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 auflösen</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 ausrichten</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>Make an array of %1</source>
        <translation>%1 vervielfachen</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 spiegeln</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 absetzen</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 einblenden</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>es gibt nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>that step is no longer the last one</source>
        <translation>dieser Schritt ist nicht mehr der letzte</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>es gibt nichts wiederherzustellen</translation>
    </message>
    <message>
        <source>that step is no longer the next one</source>
        <translation>dieser Schritt ist nicht mehr der nächste</translation>
    </message>
    <message>
        <source>it is not an .mtl file</source>
        <translation>es ist keine .mtl-Datei</translation>
    </message>
    <message>
        <source>the materials in &quot;%1&quot; are left out: %2</source>
        <translation>die Materialien in „%1“ werden ausgelassen: %2</translation>
    </message>
    <message>
        <source>points and lines</source>
        <translation>Punkte und Linien</translation>
    </message>
    <message>
        <source>a vertex index is out of range</source>
        <translation>ein Eckpunktindex liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>Skins</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>Morph-Ziele</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>die Datei hat keine Dreiecke</translation>
    </message>
    <message>
        <source>it is cut off, or not what its extension says</source>
        <translation>die Datei ist abgeschnitten oder nicht das, was ihre Endung sagt</translation>
    </message>
    <message>
        <source>it is a URL, and Diorama fetches nothing</source>
        <translation>es ist eine URL, und Diorama lädt nichts herunter</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>der Speicher reicht zum Lesen nicht aus</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>die Datei ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>%1: Diorama reads only these kinds of file: %2</source>
        <translation>%1: Diorama liest nur diese Dateiarten: %2</translation>
    </message>
    <message>
        <source>%1: Diorama writes only these kinds of file: %2</source>
        <translation>%1: Diorama schreibt nur diese Dateiarten: %2</translation>
    </message>
    <message>
        <source>its indices are not unsigned whole numbers</source>
        <translation>die Indizes sind keine vorzeichenlosen ganzen Zahlen</translation>
    </message>
    <message>
        <source>glTF has no component type %1</source>
        <translation>glTF kennt den Komponententyp %1 nicht</translation>
    </message>
    <message>
        <source>accessor %1 has the wrong type for its use</source>
        <translation>Accessor %1 hat für seinen Zweck den falschen Typ</translation>
    </message>
    <message>
        <source>accessor %1 claims to have %2 elements</source>
        <translation>Accessor %1 gibt %2 Elemente an</translation>
    </message>
    <message>
        <source>accessor %1 reaches past the end of its buffer view</source>
        <translation>Accessor %1 reicht über das Ende seiner Buffer View hinaus</translation>
    </message>
    <message>
        <source>a sparse index of accessor %1 is out of range</source>
        <translation>ein Sparse-Index von Accessor %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is glTF %1, and Diorama reads glTF 2</source>
        <translation>es ist glTF %1, und Diorama liest glTF 2</translation>
    </message>
    <message>
        <source>a buffer must be a .bin file in the model&apos;s folder or below it</source>
        <translation>ein Puffer muss eine .bin-Datei im Ordner des Modells oder darunter sein</translation>
    </message>
    <message>
        <source>it is 2 GiB or larger</source>
        <translation>die Datei ist 2 GiB groß oder größer</translation>
    </message>
    <message>
        <source>a buffer has no &quot;uri&quot;</source>
        <translation>ein Puffer hat keine „uri“</translation>
    </message>
    <message>
        <source>the buffer &quot;%1&quot;: %2</source>
        <translation>der Puffer „%1“: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>a mesh has no valid &quot;attributes&quot;</source>
        <translation>ein Mesh hat keine gültigen „attributes“</translation>
    </message>
    <message>
        <source>buffer view %1 reaches past the end of its buffer</source>
        <translation>Buffer View %1 reicht über das Ende ihres Puffers hinaus</translation>
    </message>
    <message>
        <source>the index %1 into &quot;%2&quot; is out of range</source>
        <translation>der Index %1 in „%2“ liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>textures on a third set of coordinates</source>
        <translation>Texturen auf einem dritten Koordinatensatz</translation>
    </message>
    <message numerus="yes">
        <source>the vertex index %1 is out of range: the mesh has %n vertices</source>
        <translation>
            <numerusform>der Eckpunktindex %1 liegt außerhalb des Bereichs: Das Mesh hat %n Eckpunkt</numerusform>
            <numerusform>der Eckpunktindex %1 liegt außerhalb des Bereichs: Das Mesh hat %n Eckpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>a mesh has fewer of %1 than of POSITION</source>
        <translation>ein Mesh hat weniger %1 als POSITION</translation>
    </message>
    <message>
        <source>its Draco data is damaged</source>
        <translation>die Draco-Daten sind beschädigt</translation>
    </message>
    <message>
        <source>scenes other than the default one</source>
        <translation>Szenen außer der Standardszene</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>it has more than %1 million triangles</source>
        <translation>es sind mehr als %1 Millionen Dreiecke</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; is left out: %2</source>
        <translation>die Textur „%1“ wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot;: %2</source>
        <translation>die Textur „%1“: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skewed in the file, and has the nearest shape without skew</source>
        <translation>„%1“ ist in der Datei geschert und erhält die nächstliegende Form ohne Scherung</translation>
    </message>
    <message>
        <source>not kept: %1</source>
        <translation>nicht übernommen: %1</translation>
    </message>
    <message>
        <source>the picture is cut off or damaged</source>
        <translation>das Bild ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translation>eine Textur wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>the mesh of &quot;%1&quot; is left out: %2</source>
        <translation>das Mesh von „%1“ wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>lights and cameras are left out, as only GLB and glTF hold them</source>
        <translation>Lichter und Kameras werden ausgelassen, da nur GLB und glTF sie aufnehmen</translation>
    </message>
    <message>
        <source>Cannot write %1: there are no triangles to put in it</source>
        <translation>%1 kann nicht geschrieben werden: Es gibt keine Dreiecke dafür</translation>
    </message>
    <message>
        <source>Cannot write %1: it would have more than %2 million triangles. GLB stores copies once</source>
        <translation>%1 kann nicht geschrieben werden: Es wären mehr als %2 Millionen Dreiecke. GLB speichert Kopien nur einmal</translation>
    </message>
    <message>
        <source>The relay at %1 was stopped.</source>
        <translation>Das Relay unter %1 wurde beendet.</translation>
    </message>
    <message>
        <source>The room on the relay at %1 is full.</source>
        <translation>Der Raum auf dem Relay unter %1 ist voll.</translation>
    </message>
    <message>
        <source>The relay at %1 is full.</source>
        <translation>Das Relay unter %1 ist voll.</translation>
    </message>
    <message>
        <source>The connection to the relay at %1 was lost.</source>
        <translation>Die Verbindung zum Relay unter %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>No relay is running at %1. Check the link, and that the host is sharing.</source>
        <translation>Unter %1 läuft kein Relay. Prüfen Sie den Link und ob der Gastgeber den Raum geöffnet hat.</translation>
    </message>
    <message>
        <source>Cannot find %1. Check the link and your network.</source>
        <translation>%1 ist nicht zu finden. Prüfen Sie den Link und Ihr Netzwerk.</translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1: %2</source>
        <translation>Keine sichere Verbindung zu %1 möglich: %2</translation>
    </message>
    <message>
        <source>%1 hung up. Check whether its links begin with ws:// or wss://.</source>
        <translation>%1 hat aufgelegt. Prüfen Sie, ob die Links dort mit ws:// oder wss:// beginnen.</translation>
    </message>
    <message>
        <source>%1 answers, but not as a relay. Check the link&apos;s port and path.</source>
        <translation>%1 antwortet, aber nicht als Relay. Prüfen Sie Port und Pfad des Links.</translation>
    </message>
    <message>
        <source>Cannot reach the relay at %1: %2</source>
        <translation>Das Relay unter %1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted PEM key of the certificate&apos;s kind.</source>
        <translation>%1 enthält keinen unverschlüsselten PEM-Schlüssel, der zum Zertifikat passt.</translation>
    </message>
    <message>
        <source>Port %1 is in use. Is a relay running already? If not, choose another port.</source>
        <translation>Port %1 ist belegt. Läuft schon ein Relay? Wenn nicht, wählen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>%1 is not an address of this machine.</source>
        <translation>%1 ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>Port %1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>A room&apos;s name can have at most %1 characters.</source>
        <translation>Der Name eines Raums darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A room&apos;s name cannot hold line breaks, tabs or other control characters.</source>
        <translation>Der Name eines Raums darf keine Zeilenumbrüche, Tabulatoren oder andere Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A link begins with ws:// or wss://, as in %1</source>
        <translation>Ein Link beginnt mit ws:// oder wss://, zum Beispiel %1</translation>
    </message>
    <message>
        <source>The link&apos;s host or port is not valid. A link looks like %1</source>
        <translation>Host oder Port des Links sind ungültig. Ein Link sieht so aus: %1</translation>
    </message>
    <message>
        <source>A link cannot hold a user name or a question mark.</source>
        <translation>Ein Link darf keinen Benutzernamen und kein Fragezeichen enthalten.</translation>
    </message>
    <message>
        <source>The secret after # is missing from the link.</source>
        <translation>Im Link fehlt das Geheimnis nach dem #.</translation>
    </message>
    <message>
        <source>The link names no room. A link looks like %1</source>
        <translation>Der Link nennt keinen Raum. Ein Link sieht so aus: %1</translation>
    </message>
    <message>
        <source>The encryption library cannot start.</source>
        <translation>Die Verschlüsselungsbibliothek kann nicht starten.</translation>
    </message>
    <message>
        <source>There is not enough memory to make the room&apos;s key.</source>
        <translation>Der Speicher reicht nicht aus, um den Schlüssel des Raums zu erzeugen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Versuchen Sie „%1 --help“.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 kann nicht gesperrt werden: %2</translation>
    </message>
    <message>
        <source>This user has no folder of their own. Check HOME and XDG_RUNTIME_DIR.</source>
        <translation>Dieser Benutzer hat keinen eigenen Ordner. Prüfen Sie HOME und XDG_RUNTIME_DIR.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>Der Ordner %1 kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: a file has that name.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden: Eine Datei trägt diesen Namen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternobjekt</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Cone angle</source>
        <translation>Kegelwinkel</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>Orthogonale Höhe</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>Part of the source</source>
        <translation>Teil der Quelle</translation>
    </message>
    <message>
        <source>Place in the source</source>
        <translation>Lage in der Quelle</translation>
    </message>
    <message>
        <source>Unit of the source</source>
        <translation>Einheit der Quelle</translation>
    </message>
    <message>
        <source>Source has Z up</source>
        <translation>Quelle hat Z oben</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>three finite numbers</source>
        <translation>drei endliche Zahlen</translation>
    </message>
    <message>
        <source>a quaternion of length 1, not of zero length</source>
        <translation>ein Quaternion der Länge 1, nicht der Länge null</translation>
    </message>
    <message>
        <source>at most %1 characters</source>
        <translation>höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>a finite box whose &quot;min&quot; is not above its &quot;max&quot;</source>
        <translation>einen endlichen Quader, dessen „min“ nicht über „max“ liegt</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>einen anderen Typ</translation>
    </message>
    <message>
        <source>the parent of &quot;%1&quot; (key %2) does not exist</source>
        <translation>das Elternobjekt von „%1“ (Schlüssel %2) gibt es nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be inside itself: its parents form a cycle</source>
        <translation>„%1“ läge in sich selbst: Die Elternobjekte bilden einen Zyklus</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Punktlicht</translation>
    </message>
    <message>
        <source>Spot light</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>Directional light</source>
        <translation>Richtungslicht</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>a mesh&apos;s attributes differ in length</source>
        <translation>die Attribute eines Meshes sind verschieden lang</translation>
    </message>
    <message>
        <source>a mesh&apos;s indices make no whole number of triangles</source>
        <translation>die Indizes eines Meshes ergeben keine ganze Zahl von Dreiecken</translation>
    </message>
    <message>
        <source>a vertex holds a number that is not finite</source>
        <translation>ein Eckpunkt enthält eine Zahl, die nicht endlich ist</translation>
    </message>
    <message>
        <source>it is not a mesh that this version of Diorama can read</source>
        <translation>es ist kein Mesh, das diese Version von Diorama lesen kann</translation>
    </message>
    <message>
        <source>a mesh needs from 1 to %1 parts</source>
        <translation>ein Mesh braucht 1 bis %1 Teile</translation>
    </message>
    <message>
        <source>a mesh is larger than %1 MiB</source>
        <translation>ein Mesh ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>a material holds a number that is out of range</source>
        <translation>ein Material enthält eine Zahl außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the environment&apos;s key is %1</source>
        <translation>der Schlüssel der Umgebung ist %1</translation>
    </message>
    <message>
        <source>a key is a whole number from 1 to %1</source>
        <translation>ein Schlüssel ist eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>drei Zahlen</translation>
    </message>
    <message>
        <source>four numbers</source>
        <translation>vier Zahlen</translation>
    </message>
    <message>
        <source>a colour such as &quot;#cc8844&quot;</source>
        <translation>eine Farbe wie &quot;#cc8844&quot;</translation>
    </message>
    <message>
        <source>an asset&apos;s name of 48 hexadecimal digits, or null</source>
        <translation>einen Asset-Namen aus 48 Hexadezimalziffern oder null</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;</source>
        <translation>das Feld „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>there is no kind &quot;%1&quot;</source>
        <translation>die Art „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>„%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>it is not a PNG or JPEG picture</source>
        <translation>es ist kein PNG- oder JPEG-Bild</translation>
    </message>
    <message>
        <source>the picture claims to be %1 × %2 pixels, and the limit is %3 × %4</source>
        <translation>das Bild gibt %1 × %2 Pixel an, und die Grenze liegt bei %3 × %4</translation>
    </message>
    <message>
        <source>two properties are called &quot;%1&quot;</source>
        <translation>zwei Eigenschaften heißen „%1“</translation>
    </message>
    <message>
        <source>properties can take up to %1 KiB, nested up to %2 deep</source>
        <translation>Eigenschaften dürfen bis zu %1 KiB groß und bis zu %2 tief verschachtelt sein</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>the model&apos;s own</source>
        <translation>wie im Modell</translation>
    </message>
    <message>
        <source>%1: cannot start %2: %3</source>
        <translation>%1: %2 kann nicht gestartet werden: %3</translation>
    </message>
    <message>
        <source>%1: it took too long, and may be damaged</source>
        <translation>%1: Es hat zu lange gedauert; die Datei ist vielleicht beschädigt</translation>
    </message>
    <message>
        <source>%1: cancelled</source>
        <translation>%1: abgebrochen</translation>
    </message>
    <message>
        <source>%1: its converter crashed, or ran out of memory</source>
        <translation>%1: Der Konverter ist abgestürzt, oder der Speicher ging aus</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Es kann kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>%1: there is nothing in it to import</source>
        <translation>%1: Darin ist nichts zu importieren</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>Someone in this room is sending messages that this version of Diorama cannot read. They probably use another version, and will not see your work, nor you theirs.</source>
        <translation>Jemand in diesem Raum sendet Nachrichten, die diese Version von Diorama nicht lesen kann. Vermutlich ist es eine andere Version; Sie sehen die Arbeit des jeweils anderen nicht.</translation>
    </message>
    <message>
        <source>Your scene had come to differ from the room&apos;s, which is a bug in Diorama. It has been mended by joining again.</source>
        <translation>Ihre Szene wich von der des Raums ab; das ist ein Fehler in Diorama. Durch erneutes Beitreten wurde das behoben.</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>it is too large to send</source>
        <translation>es ist zu groß zum Senden</translation>
    </message>
    <message>
        <source>%1 lacks the asset %2</source>
        <translation>In %1 fehlt das Asset %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or has been edited</source>
        <translation>%1 ist beschädigt oder wurde bearbeitet</translation>
    </message>
    <message>
        <source>There is no folder to keep assets in. Check HOME and XDG_DATA_HOME.</source>
        <translation>Es gibt keinen Ordner für Assets. Prüfen Sie HOME und XDG_DATA_HOME.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>die Datei ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 kann nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>&quot;unit&quot; needs m, cm, mm, in, ft, or a length in metres</source>
        <translation>„unit“ braucht m, cm, mm, in, ft oder eine Länge in Metern</translation>
    </message>
    <message>
        <source>&quot;up&quot; needs y or z</source>
        <translation>„up“ braucht y oder z</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>this is not a Diorama scene</source>
        <translation>das ist keine Diorama-Szene</translation>
    </message>
    <message>
        <source>it was saved by a newer version of Diorama (format %1; this one reads up to %2). Update Diorama to open it</source>
        <translation>die Datei stammt aus einer neueren Version von Diorama (Format %1; diese liest bis %2). Aktualisieren Sie Diorama, um sie zu öffnen</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Vervielfachen</translation>
    </message>
    <message>
        <source>Repeats the selection in a row or a grid.</source>
        <translation>Wiederholt die Auswahl in einer Reihe oder einem Raster.</translation>
    </message>
    <message>
        <source>Along X</source>
        <translation>Entlang X</translation>
    </message>
    <message>
        <source>Along Y (up)</source>
        <translation>Entlang Y (oben)</translation>
    </message>
    <message>
        <source>Along Z</source>
        <translation>Entlang Z</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source> m apart</source>
        <translation> m Abstand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Make Array</source>
        <translation>Vervielfachen</translation>
    </message>
    <message>
        <source>Snap Steps</source>
        <translation>Rastschritte</translation>
    </message>
    <message>
        <source>Drags go by these steps while snapping is on, or while Ctrl is held.</source>
        <translation>Beim Ziehen gelten diese Schritte, solange das Einrasten an ist oder Strg gehalten wird.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>&amp;Move and nudge</source>
        <translation>&amp;Bewegen und schieben</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>the result is too large, or no number</source>
        <translation>das Ergebnis ist zu groß oder keine Zahl</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>eine Klammer ist nicht geschlossen</translation>
    </message>
    <message>
        <source>write either %1 or %2</source>
        <translation>schreiben Sie entweder %1 oder %2</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>es wird durch null geteilt</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong there</source>
        <translation>„%1“ gehört dort nicht hin</translation>
    </message>
    <message>
        <source>Cannot work out &quot;%1&quot;: %2.</source>
        <translation>„%1“ lässt sich nicht ausrechnen: %2.</translation>
    </message>
    <message>
        <source>Shift: add to the selection · Ctrl: take away from it · Esc: cancel</source>
        <translation>Umschalt: zur Auswahl hinzufügen · Strg: davon abziehen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>What you were dragging has been removed from the scene.</source>
        <translation>Was Sie gezogen haben, wurde aus der Szene entfernt.</translation>
    </message>
    <message>
        <source>X Y Z: axis · Type a distance · Ctrl: snap · Shift: onto surfaces · V: onto a vertex · Esc: cancel</source>
        <translation>X Y Z: Achse · Strecke eintippen · Strg: einrasten · Umschalt: auf Flächen · V: auf einen Eckpunkt · Esc: abbrechen</translation>
    </message>
    <message>
        <source>X Y Z: axis · Type an angle · Ctrl: snap · Esc: cancel</source>
        <translation>X Y Z: Achse · Winkel eintippen · Strg: einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>X Y Z: axis · Type a factor · Ctrl: snap · Esc: cancel</source>
        <translation>X Y Z: Achse · Faktor eintippen · Strg: einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>W A S D: fly · Q E: down, up · Shift: faster · Wheel: speed · Esc: back</source>
        <translation>W A S D: fliegen · Q E: ab, auf · Umschalt: schneller · Rad: Tempo · Esc: zurück</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthogonal</translation>
    </message>
    <message>
        <source>Isolated: I shows everything again</source>
        <translation>Isoliert: I zeigt wieder alles</translation>
    </message>
    <message>
        <source>Drag a vertex of the selection onto a vertex of something else</source>
        <translation>Ziehen Sie einen Eckpunkt der Auswahl auf einen Eckpunkt von etwas anderem</translation>
    </message>
    <message>
        <source>Click or drag: select · Middle button or Alt-drag: orbit, with Shift: pan · Wheel: zoom · Right button and W A S D: fly</source>
        <translation>Klicken oder ziehen: auswählen · Mittlere Taste oder Alt-Ziehen: umkreisen, mit Umschalt: schwenken · Rad: zoomen · Rechte Taste und W A S D: fliegen</translation>
    </message>
    <message>
        <source>This is locked, so it cannot be dragged. Unlock it in the outliner.</source>
        <translation>Das ist gesperrt und lässt sich nicht ziehen. Entsperren Sie es in der Gliederung.</translation>
    </message>
    <message>
        <source>Drag a handle or the object: move · Alt-drag a handle: copy · Ctrl: snap · V: by a vertex · T: turn 90° · F: frame</source>
        <translation>Griff oder Objekt ziehen: bewegen · Griff mit Alt ziehen: kopieren · Strg: einrasten · V: am Eckpunkt · T: um 90° drehen · F: einpassen</translation>
    </message>
    <message>
        <source>Drag a ring: turn · Ctrl: snap · T: turn 90° · O: each about its own origin</source>
        <translation>Ring ziehen: drehen · Strg: einrasten · T: um 90° drehen · O: jedes um seinen Ursprung</translation>
    </message>
    <message>
        <source>Drag a handle: stretch · Drag the middle: scale evenly · Ctrl: snap · O: each about its own origin</source>
        <translation>Griff ziehen: strecken · Mitte ziehen: gleichmäßig skalieren · Strg: einrasten · O: jedes um seinen Ursprung</translation>
    </message>
    <message>
        <source>Shift-click: add or remove · Double-click: go inside a group · W: move tool · F: frame</source>
        <translation>Umschalt-Klick: hinzufügen oder entfernen · Doppelklick: in eine Gruppe gehen · W: Bewegen · F: einpassen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Middle button or Alt-drag: orbit · with Shift: pan · with Ctrl: zoom · Esc: back</source>
        <translation>Mittlere Taste oder Alt-Ziehen: umkreisen · mit Umschalt: schwenken · mit Strg: zoomen · Esc: zurück</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels, not %2 by %3.</source>
        <translation>Die Seiten eines Bildes müssen 1 bis %1 Pixel lang sein, nicht %2 mal %3.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>Für ein Bild dieser Größe reicht der Speicher nicht aus.</translation>
    </message>
    <message>
        <source>The graphics driver did not return the picture.</source>
        <translation>Der Grafiktreiber hat das Bild nicht geliefert.</translation>
    </message>
    <message>
        <source>That camera is no longer in the scene.</source>
        <translation>Diese Kamera ist nicht mehr in der Szene.</translation>
    </message>
    <message>
        <source>No new window could be opened</source>
        <translation>Es konnte kein neues Fenster geöffnet werden</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>Das Bild wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Give the room a name. Its link is made for you.</source>
        <translation>Geben Sie dem Raum einen Namen. Der Link wird für Sie erzeugt.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Beitreten …</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Only your own windows are in this room.</source>
        <translation>In diesem Raum sind nur Ihre eigenen Fenster.</translation>
    </message>
    <message>
        <source>Not encrypted end to end</source>
        <translation>Nicht Ende-zu-Ende-verschlüsselt</translation>
    </message>
    <message>
        <source>Encrypted end to end</source>
        <translation>Ende-zu-Ende-verschlüsselt</translation>
    </message>
    <message>
        <source>Open to your windows on this computer</source>
        <translation>Offen für Ihre Fenster auf diesem Computer</translation>
    </message>
    <message>
        <source>Checking that everyone has the same scene…</source>
        <translation>Es wird geprüft, ob alle dieselbe Szene haben …</translation>
    </message>
    <message>
        <source>Cannot write %1: end its name with .png or .jpg</source>
        <translation>%1 kann nicht geschrieben werden: Lassen Sie den Namen auf .png oder .jpg enden</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Save a Picture…</source>
        <translation>Bild speichern …</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fenster schließen</translation>
    </message>
    <message>
        <source>The link is copied. Anyone who has it can edit the scene.</source>
        <translation>Der Link ist kopiert. Wer ihn hat, kann die Szene bearbeiten.</translation>
    </message>
    <message>
        <source>The room&apos;s name is copied. It works on this computer; to reach others, host a room.</source>
        <translation>Der Name des Raums ist kopiert. Er gilt auf diesem Computer; für andere hosten Sie einen Raum.</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Raum beitreten …</translation>
    </message>
    <message>
        <source>Host a Room…</source>
        <translation>Raum hosten …</translation>
    </message>
    <message>
        <source>Share This Scene…</source>
        <translation>Diese Szene teilen …</translation>
    </message>
    <message>
        <source>Copy the Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Leave with a Copy</source>
        <translation>Mit einer Kopie verlassen</translation>
    </message>
    <message>
        <source>Stored Rooms…</source>
        <translation>Gespeicherte Räume …</translation>
    </message>
    <message>
        <source>Array…</source>
        <translation>Vervielfachen …</translation>
    </message>
    <message>
        <source>Snap Steps…</source>
        <translation>Rastschritte …</translation>
    </message>
    <message>
        <source>Add Menu at the Pointer</source>
        <translation>Menü Hinzufügen am Mauszeiger</translation>
    </message>
    <message>
        <source>Find a Command…</source>
        <translation>Befehl suchen …</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>Neues Fenster</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>About Diorama</source>
        <translation>Über Diorama</translation>
    </message>
    <message>
        <source>Turn 90° Clockwise</source>
        <translation>90° im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn 90° Anticlockwise</source>
        <translation>90° gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Drop to Floor</source>
        <translation>Auf den Boden setzen</translation>
    </message>
    <message>
        <source>Align %1 Minimum</source>
        <translation>Am %1-Minimum ausrichten</translation>
    </message>
    <message>
        <source>Align %1 Centre</source>
        <translation>An der %1-Mitte ausrichten</translation>
    </message>
    <message>
        <source>Align %1 Maximum</source>
        <translation>Am %1-Maximum ausrichten</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Distribute Along %1</source>
        <translation>Entlang %1 verteilen</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Mirror Along %1</source>
        <translation>Entlang %1 spiegeln</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Repeat Last Action</source>
        <translation>Letzte Aktion wiederholen</translation>
    </message>
    <message>
        <source>An array can add at most %L1 objects.</source>
        <translation>Das Vervielfachen kann höchstens %L1 Objekte hinzufügen.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Only objects copied in Diorama can be pasted. %1</source>
        <translation>Nur in Diorama kopierte Objekte lassen sich einfügen. %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>This takes back “%1” by %2, for everyone in the room.</source>
        <translation>Das nimmt „%1“ von %2 für alle im Raum zurück.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo %1 (%2)</source>
        <translation>Rückgängig: %1 (%2)</translation>
    </message>
    <message>
        <source>Redo %1 (%2)</source>
        <translation>Wiederherstellen: %1 (%2)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Others have since changed all that your steps did.</source>
        <translation>Andere haben inzwischen alles geändert, was Ihre Schritte bewirkt haben.</translation>
    </message>
    <message>
        <source>None of your steps is left to undo.</source>
        <translation>Keiner Ihrer Schritte lässt sich noch rückgängig machen.</translation>
    </message>
    <message>
        <source>Undid “%1”. Others have since changed what “%2” did.</source>
        <translation>„%1“ ist rückgängig gemacht. Was „%2“ bewirkt hat, haben andere inzwischen geändert.</translation>
    </message>
    <message numerus="yes">
        <source>This takes back %n step(s) by %1, for everyone in the room.</source>
        <translation>
            <numerusform>Das nimmt %n Schritt von %1 für alle im Raum zurück.</numerusform>
            <numerusform>Das nimmt %n Schritte von %1 für alle im Raum zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Nothing is left of that step to revert.</source>
        <translation>Von diesem Schritt ist nichts mehr zurückzunehmen.</translation>
    </message>
    <message>
        <source>Undo Mine</source>
        <translation>Meins zurück</translation>
    </message>
    <message>
        <source>Undo Anyone&apos;s Last Step</source>
        <translation>Letzten Schritt rückgängig, egal von wem</translation>
    </message>
    <message>
        <source>%1 undid your step “%2”.</source>
        <translation>%1 hat Ihren Schritt „%2“ rückgängig gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 undid %n of your steps.</source>
        <translation>
            <numerusform>%1 hat %n Ihrer Schritte rückgängig gemacht.</numerusform>
            <numerusform>%1 hat %n Ihrer Schritte rückgängig gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reverted your step “%2”.</source>
        <translation>%1 hat Ihren Schritt „%2“ zurückgenommen.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed shape: keeping it would take shear, because a parent is stretched unevenly or flattened.</source>
        <translation>
            <numerusform>%n Objekt hat seine Form geändert: Sie zu erhalten, bräuchte Scherung, weil ein Elternobjekt ungleich gestreckt oder flach ist.</numerusform>
            <numerusform>%n Objekte haben ihre Form geändert: Sie zu erhalten, bräuchte Scherung, weil ein Elternobjekt ungleich gestreckt oder flach ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Nudge Away</source>
        <translation>Nach hinten schieben</translation>
    </message>
    <message>
        <source>Nudge Closer</source>
        <translation>Nach vorn schieben</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Nach unten schieben</translation>
    </message>
    <message>
        <source>%1 a Little</source>
        <translation>%1 (fein)</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Select Same Kind</source>
        <translation>Gleiche Art auswählen</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>Elternobjekt auswählen</translation>
    </message>
    <message>
        <source>Select Children</source>
        <translation>Kindobjekte auswählen</translation>
    </message>
    <message>
        <source>Select Tool</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>Lokale Achsen</translation>
    </message>
    <message>
        <source>Each About Its Own Origin</source>
        <translation>Jedes um seinen Ursprung</translation>
    </message>
    <message>
        <source>Snap to Steps</source>
        <translation>In Schritten einrasten</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>Auf Flächen einrasten</translation>
    </message>
    <message>
        <source>Use Blender&apos;s Keys</source>
        <translation>Tasten wie in Blender</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Undo Takes Back Only My Steps</source>
        <translation>Rückgängig nimmt nur meine Schritte zurück</translation>
    </message>
    <message>
        <source>No group is selected.</source>
        <translation>Es ist keine Gruppe ausgewählt.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle einblenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Alle entsperren</translation>
    </message>
    <message>
        <source>The scene has no camera. “Set Camera from View” adds one.</source>
        <translation>Die Szene hat keine Kamera. „Kamera aus Ansicht setzen“ fügt eine hinzu.</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back View</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>Right View</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>Left View</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Bottom View</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>Straight Views</source>
        <translation>Gerade Ansichten</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Frame Everything</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Isolate Selection</source>
        <translation>Auswahl isolieren</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>Durch die Kamera blicken</translation>
    </message>
    <message>
        <source>Set Camera from View</source>
        <translation>Kamera aus Ansicht setzen</translation>
    </message>
    <message>
        <source>Converts a model or a scene.
Reads %1. Writes %2.</source>
        <translation>Wandelt ein Modell oder eine Szene um.
Liest %1. Schreibt %2.</translation>
    </message>
    <message>
        <source>Print progress and warnings as JSON lines.</source>
        <translation>Fortschritt und Warnungen als JSON-Zeilen ausgeben.</translation>
    </message>
    <message>
        <source>Nodes:       %L1</source>
        <translation>Knoten:      %L1</translation>
    </message>
    <message>
        <source>Mesh nodes:  %L1</source>
        <translation>Mesh-Knoten: %L1</translation>
    </message>
    <message>
        <source>Triangles:   %L1</source>
        <translation>Dreiecke:    %L1</translation>
    </message>
    <message>
        <source>Lights:      %L1</source>
        <translation>Lichter:     %L1</translation>
    </message>
    <message>
        <source>Cameras:     %L1</source>
        <translation>Kameras:     %L1</translation>
    </message>
    <message>
        <source>Bounds:      (%1) to (%2)</source>
        <translation>Ausdehnung:  (%1) bis (%2)</translation>
    </message>
    <message>
        <source>Digest:      %1</source>
        <translation>Prüfsumme:   %1</translation>
    </message>
    <message>
        <source>Counts what a model or a scene holds, and measures it.</source>
        <translation>Zählt und misst, was ein Modell oder eine Szene enthält.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>join a room with no window, driven by JSON lines</source>
        <translation>einem Raum ohne Fenster beitreten, gesteuert durch JSON-Zeilen</translation>
    </message>
    <message>
        <source>convert a model or a scene to another format</source>
        <translation>ein Modell oder eine Szene in ein anderes Format umwandeln</translation>
    </message>
    <message>
        <source>count what a model or a scene holds</source>
        <translation>zählen, was ein Modell oder eine Szene enthält</translation>
    </message>
    <message>
        <source>Works with Diorama&apos;s rooms and files, and needs no display.</source>
        <translation>Arbeitet mit den Räumen und Dateien von Diorama und braucht keine Anzeige.</translation>
    </message>
    <message>
        <source>One of the above. Each has a --help of its own.</source>
        <translation>Einer der obigen. Jeder hat ein eigenes --help.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Den Befehl „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Where a .diorama file&apos;s meshes and textures are, in place of NAME.assets.</source>
        <translation>Wo die Meshes und Texturen einer .diorama-Datei liegen, anstelle von NAME.assets.</translation>
    </message>
    <message>
        <source>The extension gives the format.</source>
        <translation>Die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>%1: it is damaged in a way that crashed its parser</source>
        <translation>%1: Die Datei ist so beschädigt, dass ihr Parser abgestürzt ist</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>Warnung: %1: %2</translation>
    </message>
    <message>
        <source>Joins a room with no window. Reads a JSON object from each line of input, such as
  {&quot;edit&quot;: &quot;add&quot;, &quot;kind&quot;: &quot;box&quot;}
  {&quot;ask&quot;: &quot;scene&quot;}
and prints events in the same way.</source>
        <translation>Tritt einem Raum ohne Fenster bei. Liest aus jeder Eingabezeile ein JSON-Objekt wie
  {&quot;edit&quot;: &quot;add&quot;, &quot;kind&quot;: &quot;box&quot;}
  {&quot;ask&quot;: &quot;scene&quot;}
und gibt Ereignisse ebenso aus.</translation>
    </message>
    <message>
        <source>What the others see this peer as.</source>
        <translation>Wie die anderen diesen Teilnehmer sehen.</translation>
    </message>
    <message>
        <source>A scene for the room to start from, if it has none.</source>
        <translation>Eine Szene, mit der der Raum beginnt, falls er keine hat.</translation>
    </message>
    <message>
        <source>Stay in the room after the input ends.</source>
        <translation>Nach dem Ende der Eingabe im Raum bleiben.</translation>
    </message>
    <message>
        <source>Name one room.</source>
        <translation>Geben Sie genau einen Raum an.</translation>
    </message>
    <message>
        <source>there is no node %1</source>
        <translation>den Knoten %1 gibt es nicht</translation>
    </message>
    <message>
        <source>there is no question &quot;%1&quot;</source>
        <translation>die Frage „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>A 3D scene editor in which several people edit one scene at once.</source>
        <translation>Ein 3D-Szeneneditor, in dem mehrere Personen zugleich eine Szene bearbeiten.</translation>
    </message>
    <message>
        <source>Enter a room: a name on this computer, or a link.</source>
        <translation>Einen Raum betreten: ein Name auf diesem Computer oder ein Link.</translation>
    </message>
    <message>
        <source>Your name, as the others see it.</source>
        <translation>Ihr Name, wie ihn die anderen sehen.</translation>
    </message>
    <message>
        <source>Draw the whole of FILE into a picture, and exit.</source>
        <translation>Die ganze Szene aus FILE in ein Bild zeichnen und beenden.</translation>
    </message>
    <message>
        <source>Give one file at most.</source>
        <translation>Geben Sie höchstens eine Datei an.</translation>
    </message>
    <message>
        <source>--screenshot needs a FILE and a name for the picture, and takes no room.</source>
        <translation>--screenshot braucht FILE und einen Namen für das Bild und verträgt keinen Raum.</translation>
    </message>
    <message>
        <source>There is no display to draw on. Without a screen, run it under xvfb-run.</source>
        <translation>Es gibt keine Anzeige zum Zeichnen. Starten Sie das Programm ohne Bildschirm unter xvfb-run.</translation>
    </message>
    <message>
        <source>--%1 needs a number from %2 to %3.</source>
        <translation>--%1 braucht eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Passes messages between the members of Diorama rooms. It reads none and stores nothing.</source>
        <translation>Reicht Nachrichten zwischen den Mitgliedern von Diorama-Räumen weiter. Es liest keine und speichert nichts.</translation>
    </message>
    <message>
        <source>The port; 0 takes any free one. Default: %1.</source>
        <translation>Der Port; 0 nimmt einen freien. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>0.0.0.0 or :: lets other machines in. Default: %1.</source>
        <translation>0.0.0.0 oder :: lässt andere Computer herein. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Serve wss:// with this PEM certificate chain.</source>
        <translation>wss:// mit dieser PEM-Zertifikatskette anbieten.</translation>
    </message>
    <message>
        <source>The certificate&apos;s PEM private key.</source>
        <translation>Der private PEM-Schlüssel des Zertifikats.</translation>
    </message>
    <message>
        <source>Sockets in all rooms together. Default: %1.</source>
        <translation>Verbindungen in allen Räumen zusammen. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Sockets in one room. Default: %1.</source>
        <translation>Verbindungen in einem Raum. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Memory for messages on their way. Default: %1.</source>
        <translation>Speicher für Nachrichten, die unterwegs sind. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>--listen needs an IP address, such as 0.0.0.0.</source>
        <translation>--listen braucht eine IP-Adresse wie 0.0.0.0.</translation>
    </message>
    <message>
        <source>--cert and --key go together, and each needs a file.</source>
        <translation>--cert und --key gehören zusammen und brauchen je eine Datei.</translation>
    </message>
    <message>
        <source>Waiting for models and textures</source>
        <translation>Warten auf Modelle und Texturen</translation>
    </message>
    <message>
        <source>Still on their way from the others: %1.</source>
        <translation>Noch unterwegs von den anderen: %1.</translation>
    </message>
    <message>
        <source>GLB: one file, for Blender, Godot and the web (*.glb)</source>
        <translation>GLB: eine Datei, für Blender, Godot und das Web (*.glb)</translation>
    </message>
    <message>
        <source>glTF: text, with a .bin file beside it (*.gltf)</source>
        <translation>glTF: Text, mit einer .bin-Datei daneben (*.gltf)</translation>
    </message>
    <message>
        <source>OBJ: triangles and colours (*.obj)</source>
        <translation>OBJ: Dreiecke und Farben (*.obj)</translation>
    </message>
    <message>
        <source>STL: triangles alone (*.stl)</source>
        <translation>STL: nur Dreiecke (*.stl)</translation>
    </message>
    <message>
        <source>Diorama does not export that format</source>
        <translation>Dieses Format exportiert Diorama nicht</translation>
    </message>
    <message>
        <source>What was exported to %1 is no longer in the scene.</source>
        <translation>Was nach %1 exportiert wurde, ist nicht mehr in der Szene.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>It was imported from %1, and is not there now.</source>
        <translation>Die Datei wurde aus %1 importiert und liegt dort nicht mehr.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen …</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Only imported models can be reloaded.</source>
        <translation>Nur importierte Modelle lassen sich neu laden.</translation>
    </message>
    <message>
        <source>Every copy is up to date.</source>
        <translation>Jede Kopie ist auf dem neuesten Stand.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)</source>
        <translation>
            <numerusform>%n Datei wird gelesen</numerusform>
            <numerusform>%n Dateien werden gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>The model could not be read</source>
        <translation>Das Modell konnte nicht gelesen werden</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n Datei konnte nicht gelesen werden</numerusform>
            <numerusform>%n Dateien konnten nicht gelesen werden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 wide, %2 tall, %3 deep</source>
        <translation>%1 breit, %2 hoch, %3 tief</translation>
    </message>
    <message>
        <source>Import %1 and %2 more</source>
        <translation>%1 und %2 weitere importieren</translation>
    </message>
    <message>
        <source>%1 files do not say what their unit is, or which way is up.</source>
        <translation>%1-Dateien nennen weder ihre Einheit noch, wo oben ist.</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Y, as in most games</source>
        <translation>Y, wie in den meisten Spielen</translation>
    </message>
    <message>
        <source>Z, as in CAD and 3D printing</source>
        <translation>Z, wie in CAD und 3D-Druck</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>U&amp;p</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>it is not a picture, or it is damaged</source>
        <translation>das ist kein Bild, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>The picture could not be used</source>
        <translation>Das Bild ließ sich nicht verwenden</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>Alle %1 anzeigen</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Was ausgelassen wurde</translation>
    </message>
    <message>
        <source>A scene, or a model for a new one. With a room, it is used only if that is empty.</source>
        <translation>Eine Szene oder ein Modell für eine neue. Mit einem Raum wird sie nur verwendet, wenn dieser leer ist.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Middle of the view</source>
        <translation>Mitte der Ansicht</translation>
    </message>
    <message>
        <source>Direction of the view</source>
        <translation>Richtung der Ansicht</translation>
    </message>
    <message>
        <source>Distance of the view</source>
        <translation>Abstand der Ansicht</translation>
    </message>
    <message>
        <source>Angle of the view</source>
        <translation>Winkel der Ansicht</translation>
    </message>
    <message>
        <source>Orthographic view</source>
        <translation>Orthogonale Ansicht</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>%1: is now at the top level, since ours deleted its parent</source>
        <translation>%1: liegt jetzt auf oberster Ebene, da „ours“ das Elternobjekt gelöscht hat</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>Hinweis zu %1: %2</translation>
    </message>
    <message>
        <source>Conflict in %1: %2</source>
        <translation>Konflikt in %1: %2</translation>
    </message>
    <message>
        <source>%1 has ours where they conflict, and all other changes of both.</source>
        <translation>%1 enthält bei Konflikten „ours“ und sonst alle Änderungen beider Seiten.</translation>
    </message>
    <message>
        <source>Says what changed between two scenes. Exits 0 if nothing did, and 1 if something did.</source>
        <translation>Sagt, was sich zwischen zwei Szenen geändert hat. Endet mit 0, wenn nichts, und sonst mit 1.</translation>
    </message>
    <message>
        <source>The earlier and the later .diorama file.</source>
        <translation>Die frühere und die spätere .diorama-Datei.</translation>
    </message>
    <message>
        <source>Merges into OURS what changed from BASE to THEIRS, as a merge driver for git. Where they conflict it keeps OURS, says so, and exits 1.</source>
        <translation>Übernimmt als Merge-Treiber für git in OURS, was sich von BASE zu THEIRS geändert hat. Bei Konflikten behält es OURS, nennt sie und endet mit 1.</translation>
    </message>
    <message>
        <source>Three versions of a scene.</source>
        <translation>Drei Fassungen einer Szene.</translation>
    </message>
    <message>
        <source>Where git will put the result.</source>
        <translation>Wohin git das Ergebnis legt.</translation>
    </message>
    <message>
        <source>no</source>
        <comment>capitals</comment>
        <extracomment>Translate as &quot;yes&quot; if a noun keeps its capital in the middle of a sentence, and as &quot;no&quot; if not.</extracomment>
        <translation>yes</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>oberste Ebene</translation>
    </message>
    <message>
        <source>%1: added (%2)</source>
        <translation>%1: hinzugefügt (%2)</translation>
    </message>
    <message>
        <source>%1: deleted (%2)</source>
        <translation>%1: gelöscht (%2)</translation>
    </message>
    <message>
        <source>%1: %2 %3 → %4</source>
        <translation>%1: %2 %3 → %4</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>%1: both moved it, and it is under different parents</source>
        <translation>%1: auf beiden Seiten bewegt, unter verschiedenen Elternobjekten</translation>
    </message>
    <message>
        <source>%1: %2 is %3 in ours, and %4 in theirs</source>
        <translation>%1: %2 ist %3 in „ours“ und %4 in „theirs“</translation>
    </message>
    <message>
        <source>%1: theirs puts it in %2, which is gone or is inside it</source>
        <translation>%1: „theirs“ legt es in %2, doch das fehlt oder liegt darin</translation>
    </message>
    <message>
        <source>%1: deleted in theirs, and ours changed it or what is in it</source>
        <translation>%1: in „theirs“ gelöscht, aber „ours“ hat es oder seinen Inhalt geändert</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>say what changed between two scenes</source>
        <translation>sagen, was sich zwischen zwei Szenen geändert hat</translation>
    </message>
    <message>
        <source>merge two versions of a scene, as a driver for git</source>
        <translation>zwei Fassungen einer Szene zusammenführen, als Treiber für git</translation>
    </message>
    <message>
        <source>assets are missing for %1</source>
        <translation>Es fehlen Assets für %1</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2</source>
        <translation>In %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Cannot listen at %1: %2</source>
        <translation>An %1 können keine Verbindungen angenommen werden: %2</translation>
    </message>
    <message>
        <source>The library needs Qt&apos;s SQLite driver (libqt6sql6-sqlite).</source>
        <translation>Die Bibliothek braucht den SQLite-Treiber von Qt (libqt6sql6-sqlite).</translation>
    </message>
    <message>
        <source>Cannot use the library&apos;s index, %1: %2</source>
        <translation>Der Index der Bibliothek, %1, ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>The library has %1 folders, which is the most. Add a folder that holds several of them in their place.</source>
        <translation>Die Bibliothek hat %1 Ordner, mehr geht nicht. Fügen Sie stattdessen einen Ordner hinzu, der mehrere davon enthält.</translation>
    </message>
    <message>
        <source>The library&apos;s index is damaged.</source>
        <translation>Der Index der Bibliothek ist beschädigt.</translation>
    </message>
    <message>
        <source>it took too long to read, and may be damaged</source>
        <translation>das Lesen hat zu lange gedauert; die Datei ist vielleicht beschädigt</translation>
    </message>
    <message>
        <source>its parser crashed, or ran out of memory</source>
        <translation>der Parser ist abgestürzt oder hatte zu wenig Speicher</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>The library was made by a newer version of Diorama, and is left as it is. Update Diorama to use it.</source>
        <translation>Die Bibliothek stammt von einer neueren Version von Diorama und bleibt unverändert. Aktualisieren Sie Diorama, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>Search by name or key</source>
        <translation>Nach Name oder Taste suchen</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Middle button, or Alt-drag</source>
        <translation>Mittlere Taste oder Alt+Ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>Ebenso, mit Umschalt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Right button and W A S D Q E</source>
        <translation>Rechte Taste und W A S D Q E</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click, or drag a box</source>
        <translation>Klicken oder Rahmen ziehen</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Umschalt+Klick</translation>
    </message>
    <message>
        <source>Go inside a group</source>
        <translation>In eine Gruppe gehen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Work on a copy</source>
        <translation>Eine Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Alt-drag a handle</source>
        <translation>Griff mit Alt ziehen</translation>
    </message>
    <message>
        <source>Keep to an axis</source>
        <translation>Auf eine Achse beschränken</translation>
    </message>
    <message>
        <source>Move, rotate or scale instead</source>
        <translation>Stattdessen bewegen, drehen, skalieren</translation>
    </message>
    <message>
        <source>Set the amount</source>
        <translation>Betrag festlegen</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Zahl eintippen</translation>
    </message>
    <message>
        <source>Snap to steps</source>
        <translation>In Schritten einrasten</translation>
    </message>
    <message>
        <source>Put on a surface</source>
        <translation>Auf eine Oberfläche setzen</translation>
    </message>
    <message>
        <source>Snap to a vertex</source>
        <translation>An einem Eckpunkt einrasten</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>During a drag</source>
        <translation>Beim Ziehen</translation>
    </message>
    <message>
        <source>Libraries and their licences</source>
        <translation>Bibliotheken und ihre Lizenzen</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Gemeinfrei</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache (Language)</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>Windows that you open from now on will be in that language.</source>
        <translation>Fenster, die Sie ab jetzt öffnen, verwenden diese Sprache.</translation>
    </message>
    <message>
        <source>warning: the library is full, and some models are left out</source>
        <translation>Warnung: Die Bibliothek ist voll, einige Modelle fehlen</translation>
    </message>
    <message>
        <source>warning: %1 cannot be reached; its models stay listed</source>
        <translation>Warnung: %1 ist nicht erreichbar; die Modelle bleiben in der Liste</translation>
    </message>
    <message>
        <source>&quot;library index&quot; rebuilds it.</source>
        <translation>„library index“ baut ihn neu auf.</translation>
    </message>
    <message>
        <source>%1 is not one of the library&apos;s folders.</source>
        <translation>%1 ist kein Ordner der Bibliothek.</translation>
    </message>
    <message>
        <source>Works with the model library, which all of this user&apos;s windows share. Prints JSON lines.

  index FOLDER    add the folder, and end once it is indexed
  find WORDS      list the models with these words in their name or folder
  remove FOLDER   take the folder out of the library; its files stay
  folders         list the library&apos;s folders</source>
        <translation>Arbeitet mit der Modellbibliothek, die sich alle Fenster dieses Benutzers teilen. Gibt JSON-Zeilen aus.

  index FOLDER    den Ordner hinzufügen und enden, sobald er indiziert ist
  find WORDS      die Modelle mit diesen Wörtern im Namen oder Ordner auflisten
  remove FOLDER   den Ordner aus der Bibliothek nehmen; seine Dateien bleiben
  folders         die Ordner der Bibliothek auflisten</translation>
    </message>
    <message>
        <source>One of the above.</source>
        <translation>Eine der obigen.</translation>
    </message>
    <message>
        <source>Go on watching for changes once the index is complete.</source>
        <translation>Weiter auf Änderungen achten, wenn der Index fertig ist.</translation>
    </message>
    <message>
        <source>Name one folder.</source>
        <translation>Geben Sie genau einen Ordner an.</translation>
    </message>
    <message>
        <source>Name an action: index, find, remove or folders.</source>
        <translation>Geben Sie eine Aktion an: index, find, remove oder folders.</translation>
    </message>
    <message>
        <source>index folders of models, and search them</source>
        <translation>Ordner mit Modellen indizieren und durchsuchen</translation>
    </message>
    <message>
        <source>In place of FILE: an invitation, to show in the Join dialog.</source>
        <translation>Statt FILE: eine Einladung, die im Dialog „Raum beitreten“ erscheint.</translation>
    </message>
    <message>
        <source>a key or a name needs from 1 to %1 characters</source>
        <translation>ein Schlüssel oder Name braucht 1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>a value may take %1 bytes at most</source>
        <translation>ein Wert darf höchstens %1 Bytes groß sein</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n Zahl</numerusform>
            <numerusform>%n Zahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>a length above zero</source>
        <translation>eine Länge über null</translation>
    </message>
    <message>
        <source>from 1 to %1 characters</source>
        <translation>1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>%1 bytes at most</source>
        <translation>höchstens %1 Bytes</translation>
    </message>
    <message>
        <source>you are only watching</source>
        <translation>Sie schauen nur zu</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%1 joined.</source>
        <translation>
            <numerusform>%1 ist beigetreten.</numerusform>
            <numerusform>%1 sind beigetreten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left.</source>
        <translation>
            <numerusform>%1 ist gegangen.</numerusform>
            <numerusform>%1 sind gegangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not show where they look.</source>
        <translation>%1 zeigt die eigene Ansicht nicht.</translation>
    </message>
    <message>
        <source>%1 would like to show you something.</source>
        <translation>%1 möchte Ihnen etwas zeigen.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>What should the others know?</source>
        <translation>Was sollen die anderen wissen?</translation>
    </message>
    <message>
        <source>A note holds %L1 characters, and this has %L2.</source>
        <translation>Eine Notiz fasst %L1 Zeichen, diese hat %L2.</translation>
    </message>
    <message>
        <source>You are watching now, so the note cannot be written.</source>
        <translation>Sie schauen jetzt nur zu, daher kann die Notiz nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Add a Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Pin it to %1, so that it moves along</source>
        <translation>An %1 heften, damit sie mitwandert</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>The note has been deleted.</source>
        <translation>Die Notiz wurde gelöscht.</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>You are watching, so nothing was changed.</source>
        <translation>Sie schauen zu, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Start Editing</source>
        <translation>Mitarbeiten</translation>
    </message>
    <message>
        <source>%1 is dragging this too. Whoever lets go last decides where it ends up.</source>
        <translation>%1 zieht das auch gerade. Wer zuletzt loslässt, bestimmt, wo es landet.</translation>
    </message>
    <message>
        <source>Following %1 · Move to stop</source>
        <translation>Sie folgen %1 · Bewegen beendet das</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>there is no peer %1 in the room</source>
        <translation>im Raum gibt es keinen Teilnehmer %1</translation>
    </message>
    <message>
        <source>there is no message &quot;%1&quot;</source>
        <translation>es gibt keine Nachricht „%1“</translation>
    </message>
    <message>
        <source>Only watch: get every Edit, make none, and never be waited for.</source>
        <translation>Nur zuschauen: jede Änderung erhalten, keine machen, und niemand wartet.</translation>
    </message>
    <message>
        <source>A watcher cannot give the room a scene. Leave out --open or --watch.</source>
        <translation>Ein Zuschauer kann dem Raum keine Szene geben. Lassen Sie --open oder --watch weg.</translation>
    </message>
    <message>
        <source>Enter the room as a watcher, who cannot edit and is not waited for.</source>
        <translation>Den Raum als Zuschauer betreten, der nicht bearbeiten kann und auf den niemand wartet.</translation>
    </message>
    <message>
        <source>--watch needs a --room, and takes no FILE.</source>
        <translation>--watch braucht --room und nimmt keine FILE.</translation>
    </message>
    <message>
        <source>the unit or the axes that it states make no sense</source>
        <translation>die angegebene Einheit oder die Achsen ergeben keinen Sinn</translation>
    </message>
    <message>
        <source>Give a room&apos;s name or a link.</source>
        <translation>Geben Sie den Namen eines Raums oder einen Link an.</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; is not in the MTL file</source>
        <translation>das Material „%1“ steht nicht in der MTL-Datei</translation>
    </message>
    <message>
        <source>the data is damaged, or larger than %1 MiB</source>
        <translation>die Daten sind beschädigt oder größer als %1 MiB</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>the history would take more than %L1 MiB; remove a checkpoint to make room</source>
        <translation>der Verlauf bräuchte mehr als %L1 MiB; entfernen Sie eine Wegmarke, um Platz zu schaffen</translation>
    </message>
    <message>
        <source>Reapply a change to %1</source>
        <translation>Änderung erneut anwenden: %1</translation>
    </message>
    <message>
        <source>the conflicts would take more than %1 MiB</source>
        <translation>die Konflikte bräuchten mehr als %1 MiB</translation>
    </message>
    <message>
        <source>the scene and its history take more than %L1 MiB</source>
        <translation>die Szene und ihr Verlauf brauchen mehr als %L1 MiB</translation>
    </message>
    <message>
        <source>a history holds at most %L1 checkpoints</source>
        <translation>ein Verlauf fasst höchstens %L1 Wegmarken</translation>
    </message>
    <message>
        <source>Cannot write %1: it would have more than %2 million triangles, which Diorama could not read again</source>
        <translation>%1 kann nicht geschrieben werden: Es wären mehr als %2 Millionen Dreiecke, die Diorama nicht wieder lesen könnte</translation>
    </message>
    <message>
        <source>the sun and the sky are left out</source>
        <translation>Sonne und Himmel werden ausgelassen</translation>
    </message>
    <message>
        <source>the sun, the sky and hidden objects are left out: %1</source>
        <translation>Sonne, Himmel und ausgeblendete Objekte werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>hidden objects are left out: %1</source>
        <translation>ausgeblendete Objekte werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: &quot;%2&quot; is too large or too far away for its numbers</source>
        <translation>%1 kann nicht geschrieben werden: „%2“ ist für die Zahlen dieses Formats zu groß oder zu weit entfernt</translation>
    </message>
    <message>
        <source>Id of the source</source>
        <translation>Kennung der Quelle</translation>
    </message>
    <message>
        <source>Values in the source</source>
        <translation>Werte in der Quelle</translation>
    </message>
    <message>
        <source>Parts of the source</source>
        <translation>Teile der Quelle</translation>
    </message>
    <message>
        <source>a scene holds at most %1 MiB of names, properties and other values</source>
        <translation>eine Szene fasst höchstens %1 MiB an Namen, Eigenschaften und anderen Werten</translation>
    </message>
    <message>
        <source>the room holds another project, which has nothing in common with this one</source>
        <translation>der Raum enthält ein anderes Projekt, das mit diesem nichts gemeinsam hat</translation>
    </message>
    <message>
        <source>the room has changed meanwhile</source>
        <translation>der Raum hat sich inzwischen geändert</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds a Diorama scene. Choose another name</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei enthält eine Diorama-Szene. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Cannot write %1: the export is made from that file, and would lose what Diorama does not keep of it. Choose another name</source>
        <translation>%1 kann nicht geschrieben werden: Der Export entsteht aus dieser Datei, und was Diorama nicht aus ihr übernimmt, ginge verloren. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1. A whole copy is in %2</source>
        <translation>%1. Eine vollständige Kopie liegt in %2</translation>
    </message>
    <message>
        <source>it would be larger than %1 MiB, which Diorama could not read again</source>
        <translation>Die Datei wäre größer als %1 MiB, sodass Diorama sie nicht wieder lesen könnte</translation>
    </message>
    <message>
        <source>It was imported on another computer. Locate your copy of it, and Diorama will remember.</source>
        <translation>Die Datei wurde auf einem anderen Computer importiert. Diorama merkt sich, wo die Kopie auf diesem liegt, sobald sie gefunden ist.</translation>
    </message>
    <message>
        <source>%1: was changed here, and is no longer in the file</source>
        <translation>%1: wurde hier geändert und ist nicht mehr in der Datei</translation>
    </message>
    <message>
        <source>%1: was moved both here and in the file</source>
        <translation>%1: wurde hier und in der Datei bewegt</translation>
    </message>
    <message>
        <source>%1: %2 is %3 here, and %4 in the file</source>
        <translation>%1: %2 ist hier %3 und in der Datei %4</translation>
    </message>
    <message>
        <source>The graphics driver refused the shader %1, so the scene cannot be drawn. Update the driver, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1. It said: %2</source>
        <translation>Der Grafiktreiber hat den Shader %1 abgelehnt, daher lässt sich die Szene nicht zeichnen. Aktualisieren Sie den Treiber, oder starten Sie Diorama mit LIBGL_ALWAYS_SOFTWARE=1. Seine Meldung: %2</translation>
    </message>
    <message>
        <source>Nothing was copied or cut, since the clipboard takes up to %1 MiB. Select fewer objects.</source>
        <translation>Es wurde nichts kopiert oder ausgeschnitten, da die Zwischenablage bis zu %1 MiB fasst. Wählen Sie weniger Objekte aus.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to delete “%2”, which holds it.</source>
        <translation>„%1“ ist gesperrt und liegt in „%2“. Entsperren Sie es, um dieses zu löschen.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to move or delete it.</source>
        <translation>„%1“ ist gesperrt. Entsperren Sie es, um es zu bewegen oder zu löschen.</translation>
    </message>
    <message>
        <source>Conflict in %1: it needs the asset %2, which one side deleted</source>
        <translation>Konflikt in %1: Das Asset %2 wird gebraucht, aber eine Seite hat es gelöscht</translation>
    </message>
    <message>
        <source>Run &quot;diorama-cli restore&quot; on %1, and then &quot;git add&quot; it and its assets.</source>
        <translation>Führen Sie „diorama-cli restore“ für %1 aus und danach „git add“ für die Datei und ihre Assets.</translation>
    </message>
    <message>
        <source>Conflict in %1: the branches have merged each other, and its earlier versions cannot be found under this name. Compare it with both branches</source>
        <translation>Konflikt in %1: Die Branches haben sich gegenseitig übernommen, und frühere Versionen sind unter diesem Namen nicht zu finden. Vergleichen Sie die Datei mit beiden Branches</translation>
    </message>
    <message>
        <source>Brings back the meshes and pictures that a scene lacks, from any commit of its git repository or from this machine&apos;s store. Exits 1 if some are still missing.</source>
        <translation>Holt die Meshes und Bilder, die einer Szene fehlen, aus einem Commit ihres git-Repositorys oder aus dem Speicher dieses Computers zurück. Endet mit 1, wenn noch welche fehlen.</translation>
    </message>
    <message>
        <source>A .diorama file.</source>
        <translation>Eine .diorama-Datei.</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>%1: deleted in ours, and theirs changed it or what is in it</source>
        <translation>%1: in „ours“ gelöscht, aber „theirs“ hat es oder seinen Inhalt geändert</translation>
    </message>
    <message>
        <source>bring back a scene&apos;s missing meshes and pictures from git</source>
        <translation>fehlende Meshes und Bilder einer Szene aus git zurückholen</translation>
    </message>
    <message>
        <source>A name for a room on this machine, or a ws:// or wss:// link. Other users can read a command line, so leave out a link that has a secret, and put it in the variable DIORAMA_ROOM.</source>
        <translation>Der Name eines Raums auf diesem Computer oder ein Link mit ws:// oder wss://. Andere Benutzer können eine Befehlszeile lesen; lassen Sie einen Link mit Geheimnis daher weg und setzen Sie ihn in die Variable DIORAMA_ROOM.</translation>
    </message>
    <message>
        <source>%1: the parent that it has in the file is gone, or is now inside it</source>
        <translation>%1: Das übergeordnete Objekt aus der Datei fehlt oder liegt jetzt darin</translation>
    </message>
    <message>
        <source>%1: was deleted here, and changed in the file</source>
        <translation>%1: hier gelöscht, in der Datei geändert</translation>
    </message>
    <message>
        <source>%1: is &quot;%2&quot; in the file, an object of another kind</source>
        <translation>%1: ist in der Datei „%2“, ein Objekt anderer Art</translation>
    </message>
    <message numerus="yes">
        <source>Your offline work was merged, with %n conflict(s).</source>
        <translation>
            <numerusform>Ihre Offline-Arbeit wurde zusammengeführt, mit %n Konflikt.</numerusform>
            <numerusform>Ihre Offline-Arbeit wurde zusammengeführt, mit %n Konflikten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your offline work is in the room, except where someone else changed the same thing. There the room&apos;s version was kept.</source>
        <translation>Ihre Offline-Arbeit ist im Raum, außer dort, wo jemand anderes dasselbe geändert hat. Dort gilt die Fassung des Raums.</translation>
    </message>
    <message>
        <source>Keep the Room&apos;s</source>
        <translation>Die des Raums behalten</translation>
    </message>
    <message>
        <source>Use Mine</source>
        <translation>Meine verwenden</translation>
    </message>
    <message>
        <source>Kept the room&apos;s</source>
        <translation>Die des Raums behalten</translation>
    </message>
    <message>
        <source>Used mine</source>
        <translation>Meine verwendet</translation>
    </message>
    <message>
        <source>Use All Mine</source>
        <translation>Überall meine</translation>
    </message>
    <message numerus="yes">
        <source>The file&apos;s changes were taken, with %n conflict(s).</source>
        <translation>
            <numerusform>Die Änderungen der Datei wurden übernommen, mit %n Konflikt.</numerusform>
            <numerusform>Die Änderungen der Datei wurden übernommen, mit %n Konflikten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s changes are in the scene, except where the same thing was changed here. There the scene&apos;s version was kept.</source>
        <translation>Die Änderungen der Datei sind in der Szene, außer dort, wo hier dasselbe geändert wurde. Dort gilt die Fassung der Szene.</translation>
    </message>
    <message>
        <source>Keep the Scene&apos;s</source>
        <translation>Die der Szene behalten</translation>
    </message>
    <message>
        <source>Use the File&apos;s</source>
        <translation>Die der Datei verwenden</translation>
    </message>
    <message>
        <source>Kept the scene&apos;s</source>
        <translation>Die der Szene behalten</translation>
    </message>
    <message>
        <source>Used the file&apos;s</source>
        <translation>Die der Datei verwendet</translation>
    </message>
    <message>
        <source>Use All the File&apos;s</source>
        <translation>Überall die der Datei</translation>
    </message>
    <message numerus="yes">
        <source>Your offline work and a file&apos;s changes were merged, with %n conflict(s).</source>
        <translation>
            <numerusform>Ihre Offline-Arbeit und die Änderungen einer Datei wurden zusammengeführt, mit %n Konflikt.</numerusform>
            <numerusform>Ihre Offline-Arbeit und die Änderungen einer Datei wurden zusammengeführt, mit %n Konflikten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the same thing had been changed in the room, the room&apos;s version was kept.</source>
        <translation>Wo im Raum dasselbe geändert wurde, gilt die Fassung des Raums.</translation>
    </message>
    <message>
        <source>Use All Mine and the File&apos;s</source>
        <translation>Überall meine und die der Datei</translation>
    </message>
    <message>
        <source>Changed by %1</source>
        <translation>Geändert von %1</translation>
    </message>
    <message>
        <source>Deleted by %1</source>
        <translation>Gelöscht von %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) in all</source>
        <translation>
            <numerusform>insgesamt %Ln Objekt</numerusform>
            <numerusform>insgesamt %Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of “%1”</source>
        <translation>Teil von „%1“</translation>
    </message>
    <message>
        <source>That step would change nothing now. Its work is here already, or its objects are gone.</source>
        <translation>Dieser Schritt würde jetzt nichts ändern. Seine Änderungen sind schon da, oder seine Objekte fehlen.</translation>
    </message>
    <message>
        <source>You undid “%1” by %2.</source>
        <translation>Sie haben „%1“ von %2 rückgängig gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>You undid %n step(s) by %1.</source>
        <translation>
            <numerusform>Sie haben %n Schritt von %1 rückgängig gemacht.</numerusform>
            <numerusform>Sie haben %n Schritte von %1 rückgängig gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>the place that was meant for %1 cannot be worked out any more</source>
        <translation>der gemeinte Platz für %1 lässt sich nicht mehr bestimmen</translation>
    </message>
    <message>
        <source>it would change nothing, because of what has been done since</source>
        <translation>es würde wegen späterer Änderungen nichts bewirken</translation>
    </message>
    <message>
        <source>%1: is not in the file that was opened, and may have been deleted there</source>
        <translation>%1: fehlt in der geöffneten Datei und wurde dort vielleicht gelöscht</translation>
    </message>
    <message>
        <source>its history could not be joined to the room&apos;s</source>
        <translation>ihr Verlauf ließ sich nicht mit dem des Raums verbinden</translation>
    </message>
    <message>
        <source>%1 has been deleted since</source>
        <translation>%1 wurde inzwischen gelöscht</translation>
    </message>
    <message>
        <source>%1 has been given another parent since</source>
        <translation>%1 hat inzwischen ein anderes übergeordnetes Objekt</translation>
    </message>
    <message>
        <source>the parent that %1 had is gone, or is now inside it</source>
        <translation>das frühere übergeordnete Objekt von %1 fehlt oder liegt jetzt darin</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Diorama has found a bug in itself. Save your scene under a new name, and start Diorama again.</source>
        <translation>Diorama hat einen eigenen Programmfehler entdeckt. Speichern Sie Ihre Szene unter einem neuen Namen und starten Sie Diorama neu.</translation>
    </message>
    <message>
        <source>The work from before the bug is kept as an untitled scene under Room &gt; Stored Rooms.</source>
        <translation>Der Stand vor dem Fehler liegt als unbenannte Szene unter Raum &gt; Gespeicherte Räume.</translation>
    </message>
    <message>
        <source>End the name with %1.</source>
        <translation>Lassen Sie den Namen auf %1 enden.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Find by Name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Name a Checkpoint…</source>
        <translation>Wegmarke benennen …</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>The unit of an %1 that is read: m, cm, mm, in, ft, or a length in metres. Default: m.</source>
        <translation>Die Einheit einer gelesenen Datei im Format %1: m, cm, mm, in, ft oder eine Länge in Metern. Vorgabe: m.</translation>
    </message>
    <message>
        <source>The axis that points up in an %1 that is read: y or z. Default: y.</source>
        <translation>Die Achse, die in einer gelesenen Datei im Format %1 nach oben zeigt: y oder z. Vorgabe: y.</translation>
    </message>
    <message numerus="yes">
        <source>at least %n object(s), not counting any that lie under another</source>
        <translation>
            <numerusform>mindestens %n Objekt, das unter keinem der anderen liegt</numerusform>
            <numerusform>mindestens %n Objekte, die unter keinem der anderen liegen</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no member &quot;%2&quot;</source>
        <translation>„%1“ kennt kein „%2“</translation>
    </message>
    <message>
        <source>a shape or a model</source>
        <translation>eine Form oder ein Modell</translation>
    </message>
    <message>
        <source>%1 was not found on this machine; give the &quot;folder&quot; that holds it</source>
        <translation>%1 wurde auf diesem Rechner nicht gefunden; geben Sie mit „folder“ den Ordner an</translation>
    </message>
    <message>
        <source>one of these: %1</source>
        <translation>eines von diesen: %1</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>eine Gruppe</translation>
    </message>
    <message>
        <source>three numbers from -%L1 to %L1</source>
        <translation>drei Zahlen von -%L1 bis %L1</translation>
    </message>
    <message>
        <source>three whole numbers, each 1 or more</source>
        <translation>drei ganze Zahlen, jede mindestens 1</translation>
    </message>
    <message>
        <source>%1 has been replaced or reloaded in the meantime</source>
        <translation>%1 wurde inzwischen ersetzt oder neu geladen</translation>
    </message>
    <message>
        <source>it refers to the %1 &quot;%2&quot;, which it does not have</source>
        <translation>die Datei verweist auf %1 „%2“, enthält das aber nicht</translation>
    </message>
    <message>
        <source>a transform has %1 numbers, and needs %2</source>
        <translation>eine Transformation hat %1 Zahlen, braucht aber %2</translation>
    </message>
    <message>
        <source>specular and other maps</source>
        <translation>Glanz- und andere Maps</translation>
    </message>
    <message>
        <source>it names no picture</source>
        <translation>sie nennt kein Bild</translation>
    </message>
    <message>
        <source>a list of faces has fewer indices than it states</source>
        <translation>eine Flächenliste hat weniger Indizes als angegeben</translation>
    </message>
    <message>
        <source>curves and NURBS surfaces</source>
        <translation>Kurven und NURBS-Flächen</translation>
    </message>
    <message>
        <source>a face with holes has more than %L1 corners</source>
        <translation>eine Fläche mit Löchern hat mehr als %L1 Ecken</translation>
    </message>
    <message>
        <source>parts that are in other files</source>
        <translation>Teile, die in anderen Dateien liegen</translation>
    </message>
    <message>
        <source>ambient lights</source>
        <translation>Umgebungslichter</translation>
    </message>
    <message>
        <source>it lies far from the origin, so the file&apos;s point (%1) is made its origin</source>
        <translation>das Modell liegt weit vom Ursprung, daher wird der Punkt (%1) der Datei zu seinem Ursprung</translation>
    </message>
    <message>
        <source>a face has more than %L1 corners</source>
        <translation>eine Fläche hat mehr als %L1 Ecken</translation>
    </message>
    <message>
        <source>it has no triangles, only points or lines</source>
        <translation>die Datei hat keine Dreiecke, nur Punkte oder Linien</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>line %1: %2; the file may be cut off</source>
        <translation>Zeile %1: %2; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; that are too few for their mesh</source>
        <translation>„%1“, die für ihr Mesh nicht ausreichen</translation>
    </message>
    <message>
        <source>the size of area lights</source>
        <translation>die Größe von Flächenlichtern</translation>
    </message>
    <message>
        <source>procedural textures and upper layers of textures</source>
        <translation>prozedurale Texturen und obere Texturebenen</translation>
    </message>
    <message>
        <source>it is an FBX of version %1.%2 (%3), and Diorama reads version 6 and later. Open it in Maya, 3ds Max or Autodesk&apos;s FBX Converter, and save it as FBX 2013 or later</source>
        <translation>es ist eine FBX-Datei der Version %1.%2 (%3), und Diorama liest Version 6 und neuer. Bitte in Maya, 3ds Max oder Autodesks FBX Converter öffnen und als FBX 2013 oder neuer speichern</translation>
    </message>
    <message>
        <source>it has more than %1 million records</source>
        <translation>es sind mehr als %1 Millionen Einträge</translation>
    </message>
    <message>
        <source>its records are nested more than %1 deep</source>
        <translation>die Einträge sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has two parents, or is part of a cycle</source>
        <translation>„%1“ hat zwei Elternknoten oder ist Teil eines Zyklus</translation>
    </message>
    <message>
        <source>its array &quot;%1&quot; is damaged</source>
        <translation>das Array „%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>one of its arrays has more than %1 million numbers</source>
        <translation>ein Array hat mehr als %1 Millionen Zahlen</translation>
    </message>
    <message>
        <source>some extras are left out: %1</source>
        <translation>einige Extras werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>not shown, but kept for glTF exports: %1</source>
        <translation>nicht angezeigt, aber für glTF-Exporte behalten: %1</translation>
    </message>
    <message>
        <source>the extras of buffers</source>
        <translation>die Extras von Puffern</translation>
    </message>
    <message>
        <source>it needs glTF %1, and Diorama reads glTF 2.0</source>
        <translation>die Datei braucht glTF %1, und Diorama liest glTF 2.0</translation>
    </message>
    <message>
        <source>item %1 of &quot;%2&quot; is not an object</source>
        <translation>Eintrag %1 von „%2“ ist kein Objekt</translation>
    </message>
    <message>
        <source>buffer %1 is cut off</source>
        <translation>Puffer %1 ist abgeschnitten</translation>
    </message>
    <message>
        <source>the %1 data of buffer view %2: %3</source>
        <translation>die %1-Daten der Pufferansicht %2: %3</translation>
    </message>
    <message>
        <source>the attribute %1</source>
        <translation>das Attribut %1</translation>
    </message>
    <message>
        <source>a mesh has more than %1 instances</source>
        <translation>ein Mesh hat mehr als %1 Instanzen</translation>
    </message>
    <message>
        <source>the attributes of a mesh&apos;s instances differ in length</source>
        <translation>die Attribute der Instanzen eines Meshes sind verschieden lang</translation>
    </message>
    <message>
        <source>skin %1 has fewer inverse bind matrices than joints</source>
        <translation>Skin %1 hat weniger inverse Bindematrizen als Gelenke</translation>
    </message>
    <message>
        <source>an index into one of the file&apos;s lists</source>
        <translation>einen Index in eine Liste der Datei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks its &quot;%2&quot;</source>
        <translation>in „%1“ fehlt „%2“</translation>
    </message>
    <message>
        <source>it is of a newer kind than Diorama reads; export the model with EXT_meshopt_compression, with Draco or uncompressed</source>
        <translation>sie sind von einer neueren Art, als Diorama liest; bitte das Modell mit EXT_meshopt_compression, mit Draco oder unkomprimiert exportieren</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>der Inhalt ist beschädigt</translation>
    </message>
    <message>
        <source>the file would unpack to 2 GiB or more</source>
        <translation>die Datei wäre entpackt 2 GiB oder größer</translation>
    </message>
    <message>
        <source>height maps</source>
        <translation>Höhen-Maps</translation>
    </message>
    <message>
        <source>ambient maps</source>
        <translation>Ambient-Maps</translation>
    </message>
    <message>
        <source>specular maps</source>
        <translation>Glanz-Maps</translation>
    </message>
    <message>
        <source>reflection maps</source>
        <translation>Reflexions-Maps</translation>
    </message>
    <message>
        <source>decal, sheen and clearcoat maps</source>
        <translation>Decal-, Sheen- und Klarlack-Maps</translation>
    </message>
    <message>
        <source>free-form curves and surfaces</source>
        <translation>Freiformkurven und -flächen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an index</source>
        <translation>„%1“ ist kein Index</translation>
    </message>
    <message>
        <source>a face is not whole</source>
        <translation>eine Fläche ist unvollständig</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, TGA, BMP or GIF picture</source>
        <translation>es ist kein PNG-, JPEG-, WebP-, TGA-, BMP- oder GIF-Bild</translation>
    </message>
    <message>
        <source>its credit is cut down to %1 characters</source>
        <translation>die Urheberangabe wird auf %1 Zeichen gekürzt</translation>
    </message>
    <message>
        <source>a third set of texture coordinates</source>
        <translation>ein dritter Satz Texturkoordinaten</translation>
    </message>
    <message>
        <source>a texture that is damaged</source>
        <translation>eine beschädigte Textur</translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; holds a number that is not finite</source>
        <translation>die Transformation von „%1“ enthält eine Zahl, die nicht endlich ist</translation>
    </message>
    <message>
        <source>it has more than %1 million objects</source>
        <translation>es sind mehr als %1 Millionen Objekte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no keyword that PLY has</source>
        <translation>„%1“ ist kein Schlüsselwort von PLY</translation>
    </message>
    <message>
        <source>its format is none that PLY has</source>
        <translation>das Format gibt es in PLY nicht</translation>
    </message>
    <message>
        <source>a property comes before any element</source>
        <translation>eine Eigenschaft steht vor dem ersten Element</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type that PLY has</source>
        <translation>„%1“ ist kein Typ von PLY</translation>
    </message>
    <message>
        <source>its vertices have no x and y</source>
        <translation>die Eckpunkte haben kein x und y</translation>
    </message>
    <message>
        <source>its faces have no list of vertices</source>
        <translation>die Flächen haben keine Liste von Eckpunkten</translation>
    </message>
    <message>
        <source>a face has not two texture coordinates for each corner</source>
        <translation>eine Fläche hat nicht zwei Texturkoordinaten für jede Ecke</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, and not the file itself. Run &quot;git lfs pull&quot; in a clone of its repository</source>
        <translation>es ist ein Zeiger von Git LFS und nicht die Datei selbst. Bitte „git lfs pull“ in einem Klon des Repositorys ausführen</translation>
    </message>
    <message>
        <source>a facet has fewer than three corners</source>
        <translation>eine Facette hat weniger als drei Ecken</translation>
    </message>
    <message>
        <source>it requires a 3MF extension that Diorama does not read (%1). Save it as plain triangles</source>
        <translation>die Datei braucht eine 3MF-Erweiterung, die Diorama nicht liest (%1). Bitte als einfache Dreiecke speichern</translation>
    </message>
    <message>
        <source>its part &quot;%1&quot; is missing</source>
        <translation>der Teil „%1“ fehlt</translation>
    </message>
    <message>
        <source>materials that are missing or of an unknown kind</source>
        <translation>fehlende Materialien oder solche unbekannter Art</translation>
    </message>
    <message>
        <source>a colour or material index is out of range</source>
        <translation>ein Farb- oder Materialindex liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>display properties other than metallic and roughness</source>
        <translation>Anzeigeeigenschaften außer Metall und Rauheit</translation>
    </message>
    <message>
        <source>its materials form a cycle</source>
        <translation>die Materialien bilden einen Zyklus</translation>
    </message>
    <message>
        <source>the lower layers of materials</source>
        <translation>die unteren Ebenen von Materialien</translation>
    </message>
    <message>
        <source>a slicer&apos;s modifiers</source>
        <translation>Modifikatoren eines Slicers</translation>
    </message>
    <message>
        <source>colours painted in a slicer</source>
        <translation>im Slicer aufgemalte Farben</translation>
    </message>
    <message>
        <source>the colours of a 3MF from before version 1.0</source>
        <translation>die Farben einer 3MF-Datei vor Version 1.0</translation>
    </message>
    <message>
        <source>beam lattices</source>
        <translation>Stabgitter</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a number should</source>
        <translation>„%1“ steht dort, wo eine Zahl stehen müsste</translation>
    </message>
    <message>
        <source>it has more than %1 million XML elements</source>
        <translation>es sind mehr als %1 Millionen XML-Elemente</translation>
    </message>
    <message>
        <source>it is cut off, or not what its extension says (line %1: %2)</source>
        <translation>die Datei ist abgeschnitten oder nicht das, was ihre Endung sagt (Zeile %1: %2)</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; in it leads out of its folder</source>
        <translation>der Pfad „%1“ darin führt aus dem Ordner hinaus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it needs a password. Unpack the zip, and import the model</source>
        <translation>„%1“ darin braucht ein Passwort. Bitte das Zip-Archiv entpacken und das Modell importieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it is packed by a rare method. Unpack the zip, and import the model</source>
        <translation>„%1“ darin ist mit einem seltenen Verfahren gepackt. Bitte das Zip-Archiv entpacken und das Modell importieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it is damaged</source>
        <translation>„%1“ darin ist beschädigt</translation>
    </message>
    <message>
        <source>it holds more than %L1 files</source>
        <translation>es enthält mehr als %L1 Dateien</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 GiB</source>
        <translation>entpackt ist es größer als %1 GiB</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size</source>
        <translation>entpackt ist es mehr als %1-mal so groß</translation>
    </message>
    <message>
        <source>its list of files is damaged</source>
        <translation>die Dateiliste ist beschädigt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it is 2 GiB or larger</source>
        <translation>„%1“ darin ist 2 GiB oder größer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in it cannot be unpacked: %2</source>
        <translation>„%1“ darin lässt sich nicht entpacken: %2</translation>
    </message>
    <message>
        <source>a model in it is left out: %1</source>
        <translation>ein Modell darin wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>these models in it are left out; unpack it to import them: %1</source>
        <translation>diese Modelle darin werden ausgelassen; zum Importieren bitte entpacken: %1</translation>
    </message>
    <message>
        <source>Diorama cannot open &quot;%1&quot; in it. Unpack that, and import the model</source>
        <translation>Diorama kann „%1“ darin nicht öffnen. Bitte diese Datei entpacken und das Modell importieren</translation>
    </message>
    <message>
        <source>it holds no model of these kinds: %1</source>
        <translation>es enthält kein Modell dieser Arten: %1</translation>
    </message>
    <message>
        <source>at that scale it is too large</source>
        <translation>in diesem Maßstab ist es zu groß</translation>
    </message>
    <message>
        <source>%1 folders have a scale, which is the most. Remove the scale of another first.</source>
        <translation>%1 Ordner haben einen Maßstab, mehr geht nicht. Bitte zuerst den Maßstab eines anderen entfernen.</translation>
    </message>
    <message>
        <source>A scale must be from a millionth to a million.</source>
        <translation>Ein Maßstab muss zwischen einem Millionstel und einer Million liegen.</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Urheberangabe</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Extras of the source</source>
        <translation>Extras der Quelle</translation>
    </message>
    <message numerus="yes">
        <source>%n more like it</source>
        <translation>
            <numerusform>%n weitere dieser Art</numerusform>
            <numerusform>%n weitere dieser Art</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the Folder with the Textures of %1</source>
        <translation>Ordner mit den Texturen von %1 wählen</translation>
    </message>
    <message>
        <source>Find Textures…</source>
        <translation>Texturen suchen …</translation>
    </message>
    <message>
        <source>A folder in which to look for the textures that a model lacks.</source>
        <translation>Ein Ordner, in dem nach fehlenden Texturen eines Modells gesucht wird.</translation>
    </message>
    <message>
        <source>&quot;textures&quot; needs a folder, and %1 is none</source>
        <translation>„textures“ braucht einen Ordner, und %1 ist keiner</translation>
    </message>
    <message>
        <source>the vertex on line %1 lacks a number</source>
        <translation>dem Eckpunkt in Zeile %1 fehlt eine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a colour should</source>
        <translation>„%1“ steht dort, wo eine Farbe stehen müsste</translation>
    </message>
    <message>
        <source>some faces name normals that it does not have, and get their own</source>
        <translation>einige Flächen nennen Normalen, die es nicht gibt, und erhalten eigene</translation>
    </message>
    <message>
        <source>what follows the number of triangles that it states</source>
        <translation>was auf die angegebene Zahl von Dreiecken folgt</translation>
    </message>
    <message>
        <source>the colours of a slicer&apos;s filaments</source>
        <translation>die Farben der Filamente eines Slicers</translation>
    </message>
    <message>
        <source>Reload with textures missing?</source>
        <translation>Trotz fehlender Texturen neu laden?</translation>
    </message>
    <message>
        <source>The scene has textures that were not found on this computer, and would lose them for everyone: %1. Cancel keeps these models as they are.</source>
        <translation>Die Szene hat Texturen, die auf diesem Computer nicht gefunden wurden, und würde sie für alle verlieren: %1. Mit „Abbrechen“ bleiben diese Modelle, wie sie sind.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The proxy %1 asks for a user name and a password.</source>
        <translation>Der Proxy %1 verlangt Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>The proxy %1 does not accept that user name and password.</source>
        <translation>Der Proxy %1 lehnt diesen Benutzernamen mit diesem Passwort ab.</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>Der Proxy %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The proxy %1 forbids connections to %2.</source>
        <translation>Der Proxy %1 verbietet Verbindungen zu %2.</translation>
    </message>
    <message>
        <source>The proxy %1 made no connection to %2 (%3).</source>
        <translation>Der Proxy %1 hat keine Verbindung zu %2 hergestellt (%3).</translation>
    </message>
    <message>
        <source>The relay at %1 has stopped answering.</source>
        <translation>Das Relay unter %1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The relay at %1 does not answer. Check the link, the network and any firewall.</source>
        <translation>Das Relay unter %1 antwortet nicht. Prüfen Sie Link, Netzwerk und Firewall.</translation>
    </message>
    <message>
        <source>The proxy %1 does not answer.</source>
        <translation>Der Proxy %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>You host “%1” now.</source>
        <translation>Sie hosten jetzt „%1“.</translation>
    </message>
    <message>
        <source>%1 hosts “%2” now.</source>
        <translation>%1 hostet jetzt „%2“.</translation>
    </message>
    <message>
        <source>Show the Link…</source>
        <translation>Link anzeigen …</translation>
    </message>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>Beim Proxy anmelden</translation>
    </message>
    <message>
        <source>Your network&apos;s proxy, %1, asks who you are. The password is forgotten when you quit Diorama.</source>
        <translation>Der Proxy Ihres Netzwerks, %1, verlangt eine Anmeldung. Das Passwort wird vergessen, wenn Sie Diorama beenden.</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Anmelden …</translation>
    </message>
    <message>
        <source>Hosted by you</source>
        <translation>Von Ihnen gehostet</translation>
    </message>
    <message>
        <source>Hosted by %1</source>
        <translation>Gehostet von %1</translation>
    </message>
    <message>
        <source>Walk Settings…</source>
        <translation>Einstellungen zum Gehen …</translation>
    </message>
    <message>
        <source>Walk Settings</source>
        <translation>Einstellungen zum Gehen</translation>
    </message>
    <message>
        <source>Match these to your game&apos;s player. A step is half the height at most.</source>
        <translation>Passen Sie die Werte an Ihre Spielfigur an. Eine Stufe ist höchstens halb so hoch wie die Figur.</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>&amp;Radius</translation>
    </message>
    <message>
        <source>S&amp;tep height</source>
        <translation>&amp;Stufenhöhe</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source> m a second</source>
        <translation> m pro Sekunde</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Stop, and stay there</source>
        <translation>Beenden und dort bleiben</translation>
    </message>
    <message>
        <source>Stop, and go back</source>
        <translation>Beenden und zurückkehren</translation>
    </message>
    <message>
        <source>While walking</source>
        <translation>Beim Gehen</translation>
    </message>
    <message>
        <source>Move up or down, or type a height · Click: keep · Ctrl: snap · Esc: cancel</source>
        <translation>Auf oder ab bewegen oder eine Höhe eingeben · Klick: übernehmen · Strg: einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: leave the figure here · Esc: cancel</source>
        <translation>Klick: Figur hier abstellen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: measure to here · X Y Z: along an axis · Ctrl: snap · Esc: cancel</source>
        <translation>Klick: bis hierher messen · X Y Z: entlang einer Achse · Strg: einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click or drag: measure · Shift: straight across · Del: remove the last · Esc: stop</source>
        <translation>Klicken oder ziehen: messen · Umschalt: lichtes Maß · Entf: letztes Maß entfernen · Esc: beenden</translation>
    </message>
    <message>
        <source>Cut away above %1: U shows everything again</source>
        <translation>Oberhalb von %1 weggeschnitten: U zeigt wieder alles</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Place the Figure for Scale</source>
        <translation>Maßstabsfigur aufstellen</translation>
    </message>
    <message>
        <source>Remove the Figure</source>
        <translation>Maßstabsfigur entfernen</translation>
    </message>
    <message>
        <source>Cut-Away</source>
        <translation>Schnittansicht</translation>
    </message>
    <message>
        <source>Cut Away Above a Height</source>
        <translation>Oberhalb einer Höhe wegschneiden</translation>
    </message>
    <message>
        <source>Cut Away at the Selection</source>
        <translation>An der Auswahl wegschneiden</translation>
    </message>
    <message>
        <source>Raise the Cut-Away</source>
        <translation>Schnitthöhe anheben</translation>
    </message>
    <message>
        <source>Lower the Cut-Away</source>
        <translation>Schnitthöhe senken</translation>
    </message>
    <message>
        <source>Walking: Esc goes back</source>
        <translation>Gehen: Esc führt zurück</translation>
    </message>
    <message>
        <source>Walking: click here to go on</source>
        <translation>Gehen: zum Fortsetzen hier klicken</translation>
    </message>
    <message>
        <source>W A S D: walk · Mouse: look · Shift: run · Space: jump · Enter: stay here · Esc: back</source>
        <translation>W A S D: gehen · Maus: umsehen · Umschalt: rennen · Leertaste: springen · Eingabe: hier bleiben · Esc: zurück</translation>
    </message>
    <message>
        <source>You fell out of the world, and are back where you began.</source>
        <translation>Sie sind aus der Welt gefallen und stehen wieder am Ausgangspunkt.</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>while walking</comment>
        <translation>Springen</translation>
    </message>
    <message>
        <source>“%1” cuts nothing. Put it under the shape that it should cut.</source>
        <translation>„%1“ schneidet nichts aus. Ordnen Sie es der Form unter, aus der es ausgeschnitten werden soll.</translation>
    </message>
    <message>
        <source>“%1” cuts nothing, because “%2” above it is a plane or a torus.</source>
        <translation>„%1“ schneidet nichts aus, weil „%2“ darüber eine Ebene oder ein Torus ist.</translation>
    </message>
    <message>
        <source>“%1” is left uncut, because its cuts are too intricate. Split it into several shapes.</source>
        <translation>Aus „%1“ wird nichts ausgeschnitten, weil die Ausschnitte zu kompliziert sind. Teilen Sie es in mehrere Formen auf.</translation>
    </message>
    <message>
        <source>Only %1 of the cuts in “%2” are taken out. Split it into several shapes.</source>
        <translation>Nur %1 der Ausschnitte in „%2“ werden ausgeschnitten. Teilen Sie es in mehrere Formen auf.</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Stichhöhe</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>Oben gerade</translation>
    </message>
    <message>
        <source>three numbers from %1 to %2</source>
        <translation>drei Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Markers and Cuts</source>
        <translation>Markierungen und Ausschnitte</translation>
    </message>
    <message>
        <source>%1, cut out</source>
        <translation>%1, als Ausschnitt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) had too little in common with the prefab, and stayed as they were.</source>
        <translation>
            <numerusform>%Ln Objekt hatte zu wenig mit dem Prefab gemeinsam und blieb, wie es war.</numerusform>
            <numerusform>%Ln Objekte hatten zu wenig mit dem Prefab gemeinsam und blieben, wie sie waren.</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs at least two objects that are no parts of an instance</source>
        <translation>dazu braucht es mindestens zwei Objekte, die keine Teile einer Instanz sind</translation>
    </message>
    <message>
        <source>these objects are not copies of one another</source>
        <translation>diese Objekte sind keine Kopien voneinander</translation>
    </message>
    <message>
        <source>none of these is an instance of a prefab</source>
        <translation>nichts davon ist eine Instanz eines Prefabs</translation>
    </message>
    <message>
        <source>a prefab needs at least one object</source>
        <translation>ein Prefab braucht mindestens ein Objekt</translation>
    </message>
    <message>
        <source>the prefab of %1 is gone</source>
        <translation>das Prefab von %1 fehlt</translation>
    </message>
    <message>
        <source>there is no prefab %1; it may have been deleted</source>
        <translation>es gibt kein Prefab %1; vielleicht wurde es gelöscht</translation>
    </message>
    <message>
        <source>“%1” is a part of “%2”, so that needs a change to its prefab, or Unpack</source>
        <translation>„%1“ ist ein Teil von „%2“; dazu muss das Prefab geändert oder die Instanz entpackt werden</translation>
    </message>
    <message>
        <source>“%1” is being edited as a prefab</source>
        <translation>„%1“ wird gerade als Prefab bearbeitet</translation>
    </message>
    <message>
        <source>material for &quot;%1&quot;</source>
        <translation>Material für „%1“</translation>
    </message>
    <message>
        <source>a part</source>
        <translation>einem Teil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a field of a part</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>as in the prefab</source>
        <translation>wie im Prefab</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>it has been unpacked meanwhile</source>
        <translation>die Instanz wurde inzwischen entpackt</translation>
    </message>
    <message>
        <source>%1 is no longer a plain group</source>
        <translation>%1 ist keine einfache Gruppe mehr</translation>
    </message>
    <message>
        <source>%1 has no parts to unpack</source>
        <translation>%1 hat keine Teile zum Entpacken</translation>
    </message>
    <message>
        <source>%1 is in use, by %2</source>
        <translation>%1 wird von %2 verwendet</translation>
    </message>
    <message>
        <source>Make a prefab of %1</source>
        <translation>Prefab aus %1 erstellen</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translation>%1 entpacken</translation>
    </message>
    <message>
        <source>Make %1 unique</source>
        <translation>%1 eigenständig machen</translation>
    </message>
    <message>
        <source>Change a part of %1</source>
        <translation>Teil von %1 ändern</translation>
    </message>
    <message>
        <source>Revert overrides of %1</source>
        <translation>Überschreibungen von %1 zurücknehmen</translation>
    </message>
    <message>
        <source>Apply overrides of %1 to the prefab</source>
        <translation>Überschreibungen von %1 ins Prefab übernehmen</translation>
    </message>
    <message>
        <source>Turn %1 into instances</source>
        <translation>%1 in Instanzen umwandeln</translation>
    </message>
    <message>
        <source>Update %1 from the library</source>
        <translation>%1 aus der Bibliothek aktualisieren</translation>
    </message>
    <message>
        <source>%1: was deleted in the room, and used or changed here</source>
        <translation>%1: wurde im Raum gelöscht und hier verwendet oder geändert</translation>
    </message>
    <message>
        <source>%1: was used or changed in the room, and deleted here</source>
        <translation>%1: wurde im Raum verwendet oder geändert und hier gelöscht</translation>
    </message>
    <message>
        <source>“%1” is empty, because its prefab is gone.</source>
        <translation>„%1“ ist leer, weil das Prefab fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln more are empty, because their prefab is gone.</source>
        <translation>
            <numerusform>„%1“ und %Ln weitere Instanz sind leer, weil ihr Prefab fehlt.</numerusform>
            <numerusform>„%1“ und %Ln weitere Instanzen sind leer, weil ihr Prefab fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The material of “%1” is gone.</source>
        <translation>Das Material von „%1“ fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>The material of “%1” and %Ln more is gone.</source>
        <translation>
            <numerusform>Das Material von „%1“ und %Ln weiteren Objekt fehlt.</numerusform>
            <numerusform>Das Material von „%1“ und %Ln weiteren Objekten fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The prefab “%1” holds itself, so “%2” inside it is left empty.</source>
        <translation>Das Prefab „%1“ enthält sich selbst, daher bleibt „%2“ darin leer.</translation>
    </message>
    <message>
        <source>The instances of “%1” are left empty: %2.</source>
        <translation>Die Instanzen von „%1“ bleiben leer: %2.</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would be inside itself: prefabs cannot form a cycle</source>
        <translation>das Prefab „%1“ läge in sich selbst: Prefabs dürfen keinen Kreis bilden</translation>
    </message>
    <message>
        <source>prefabs can be nested up to %1 deep, and their parts up to %2 deep</source>
        <translation>Prefabs lassen sich bis zu %1 Ebenen tief verschachteln, ihre Teile bis zu %2</translation>
    </message>
    <message>
        <source>a prefab has at most %L1 parts, counting those of the prefabs inside it</source>
        <translation>ein Prefab hat höchstens %L1 Teile, die der enthaltenen Prefabs mitgezählt</translation>
    </message>
    <message>
        <source>all instances together have at most %L1 parts, and %2 MiB of values</source>
        <translation>alle Instanzen zusammen haben höchstens %L1 Teile und %2 MiB an Werten</translation>
    </message>
    <message>
        <source>there is no material %1; it may have been deleted</source>
        <translation>es gibt kein Material %1; vielleicht wurde es gelöscht</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>Leuchtfarbe</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Transparenz</translation>
    </message>
    <message>
        <source>Cut out below</source>
        <translation>Ausstanzen unter</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Beidseitig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Normal strength</source>
        <translation>Stärke der Normalen</translation>
    </message>
    <message>
        <source>Metallic and roughness</source>
        <translation>Metall und Rauheit</translation>
    </message>
    <message>
        <source>Glow picture</source>
        <translation>Leuchtbild</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Occlusion strength</source>
        <translation>Stärke der Verdeckung</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Kachelung</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Picture rotation</source>
        <translation>Drehung des Bildes</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Überschreibungen</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Path of the part</source>
        <translation>Pfad des Teils</translation>
    </message>
    <message>
        <source>Start of its parts&apos; paths</source>
        <translation>Anfang der Pfade der Teile</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Level of the part</source>
        <translation>Ebene des Teils</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Deckend</translation>
    </message>
    <message>
        <source>Cut out by the picture</source>
        <translation>Vom Bild ausgestanzt</translation>
    </message>
    <message>
        <source>See-through</source>
        <translation>Durchsichtig</translation>
    </message>
    <message>
        <source>Fit the object</source>
        <translation>Am Objekt</translation>
    </message>
    <message>
        <source>By the metre</source>
        <translation>Pro Meter</translation>
    </message>
    <message>
        <source>the keys that lead to a part, such as &quot;12/34&quot;</source>
        <translation>die Schlüssel, die zu einem Teil führen, etwa &quot;12/34&quot;</translation>
    </message>
    <message>
        <source>at most %1 KiB</source>
        <translation>höchstens %1 KiB</translation>
    </message>
    <message>
        <source>the key of a material in each entry</source>
        <translation>in jedem Eintrag den Schlüssel eines Materials</translation>
    </message>
    <message>
        <source>other entries (%1)</source>
        <translation>andere Einträge (%1)</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>two numbers from %1 to %2</source>
        <translation>zwei Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be put under &quot;%2&quot;, which is no object</source>
        <translation>„%1“ kann nicht unter „%2“ hängen, denn das ist kein Objekt</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>zwei Zahlen</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no part and field that can be overridden</source>
        <translation>&quot;%1&quot; nennt kein Teil und Feld, das sich überschreiben lässt</translation>
    </message>
    <message>
        <source>An instance is no group. Unpack it first, which parts it from its prefab.</source>
        <translation>Eine Instanz ist keine Gruppe. Entpacken Sie sie zuerst. Das trennt sie von ihrem Prefab.</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Make Prefab…</source>
        <translation>Prefab erstellen …</translation>
    </message>
    <message>
        <source>Turn Copies into Instances</source>
        <translation>Kopien in Instanzen umwandeln</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Prefab bearbeiten</translation>
    </message>
    <message>
        <source>Stop Editing Prefab</source>
        <translation>Prefab-Bearbeitung beenden</translation>
    </message>
    <message>
        <source>Select Instances</source>
        <translation>Instanzen auswählen</translation>
    </message>
    <message>
        <source>Revert Overrides</source>
        <translation>Überschreibungen zurücknehmen</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>Ins Prefab übernehmen</translation>
    </message>
    <message>
        <source>Make Unique</source>
        <translation>Eigenständig machen</translation>
    </message>
    <message>
        <source>Replace With Prefab…</source>
        <translation>Durch Prefab ersetzen …</translation>
    </message>
    <message>
        <source>Unpack Completely</source>
        <translation>Vollständig entpacken</translation>
    </message>
    <message>
        <source>The selection now has a prefab of its own, “%1”.</source>
        <translation>Die Auswahl hat jetzt ein eigenes Prefab, „%1“.</translation>
    </message>
    <message>
        <source>No copies of “%1” were found. Select them with it, and try again.</source>
        <translation>Von „%1“ wurden keine Kopien gefunden. Wählen Sie sie mit aus, und versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are now instances.</source>
        <translation>
            <numerusform>%Ln Objekt ist jetzt eine Instanz.</numerusform>
            <numerusform>%Ln Objekte sind jetzt Instanzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The selection has no overrides.</source>
        <translation>Die Auswahl hat keine Überschreibungen.</translation>
    </message>
    <message>
        <source>The selection has nothing that could go into its prefab.</source>
        <translation>Die Auswahl hat nichts, was sich in ihr Prefab übernehmen ließe.</translation>
    </message>
    <message>
        <source>The scene has no instance of that prefab.</source>
        <translation>Die Szene hat keine Instanz dieses Prefabs.</translation>
    </message>
    <message>
        <source>“%1” had no instance, so one was placed for you to edit it in.</source>
        <translation>„%1“ hatte keine Instanz. Darum wurde eine platziert, in der Sie es bearbeiten können.</translation>
    </message>
    <message>
        <source>Every prefab is in use.</source>
        <translation>Jedes Prefab wird verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln unused prefab(s).</source>
        <translation>
            <numerusform>%Ln unbenutztes Prefab entfernt.</numerusform>
            <numerusform>%Ln unbenutzte Prefabs entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>Ein Prefab erstellen</translation>
    </message>
    <message>
        <source>An instance of it takes the selection&apos;s place. Place more from the Prefabs panel, and all of them follow when you edit the prefab.</source>
        <translation>Eine Instanz davon tritt an die Stelle der Auswahl. Weitere platzieren Sie aus der Seitenleiste „Prefabs“, und alle folgen, wenn Sie das Prefab bearbeiten.</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>Prefab erstellen</translation>
    </message>
    <message>
        <source>Replace the selection with a prefab</source>
        <translation>Die Auswahl durch ein Prefab ersetzen</translation>
    </message>
    <message>
        <source>Each selected object gives way to an instance at its place.</source>
        <translation>An die Stelle jedes ausgewählten Objekts tritt eine Instanz.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete the prefab “%1”?</source>
        <translation>Das Prefab „%1“ löschen?</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln instance(s). Unpacking keeps them as ordinary groups.</source>
        <translation>
            <numerusform>Es hat %Ln Instanz. Entpackt bleibt sie als gewöhnliche Gruppe erhalten.</numerusform>
            <numerusform>Es hat %Ln Instanzen. Entpackt bleiben sie als gewöhnliche Gruppen erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpack Instances</source>
        <translation>Instanzen entpacken</translation>
    </message>
    <message>
        <source>Delete Instances</source>
        <translation>Instanzen löschen</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the instance that you had opened was deleted.</source>
        <translation>Sie bearbeiten „%1“ nicht mehr: Die Instanz, die Sie geöffnet hatten, wurde gelöscht.</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the instance that you had opened was unpacked.</source>
        <translation>Sie bearbeiten „%1“ nicht mehr: Die Instanz, die Sie geöffnet hatten, wurde entpackt.</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the prefab was deleted.</source>
        <translation>Sie bearbeiten „%1“ nicht mehr: Das Prefab wurde gelöscht.</translation>
    </message>
    <message>
        <source>You are no longer editing “%1”: the instance that you had opened now has another prefab.</source>
        <translation>Sie bearbeiten „%1“ nicht mehr: Die Instanz, die Sie geöffnet hatten, hat jetzt ein anderes Prefab.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened, because its prefab is gone or is being edited already.</source>
        <translation>„%1“ lässt sich nicht öffnen, weil das Prefab fehlt oder schon bearbeitet wird.</translation>
    </message>
    <message>
        <source>%1: deleted in ours, and theirs used or changed it</source>
        <translation>%1: bei uns gelöscht, bei den anderen verwendet oder geändert</translation>
    </message>
    <message>
        <source>%1: deleted in theirs, and ours used or changed it</source>
        <translation>%1: bei den anderen gelöscht, bei uns verwendet oder geändert</translation>
    </message>
    <message>
        <source>“%1” has different materials with the same name; name them apart in its file, and reload it</source>
        <translation>„%1“ hat verschiedene Materialien mit demselben Namen; benennen Sie sie in der Datei um und laden Sie das Modell neu</translation>
    </message>
    <message>
        <source>the mesh of “%1” is not here yet</source>
        <translation>das Mesh von „%1“ ist noch nicht da</translation>
    </message>
    <message>
        <source>that would make more than %1 materials</source>
        <translation>das ergäbe mehr als %1 Materialien</translation>
    </message>
    <message>
        <source>only shapes and models have a material</source>
        <translation>nur Formen und Modelle haben ein Material</translation>
    </message>
    <message>
        <source>none of these shows a material of its own called “%1”</source>
        <translation>keines davon zeigt ein eigenes Material namens „%1“</translation>
    </message>
    <message>
        <source>%1 comes in several sizes, and the one of %2 pixels was taken.</source>
        <translation>%1 liegt in mehreren Größen vor; die mit %2 Pixeln wurde genommen.</translation>
    </message>
    <message>
        <source>Left out, as only PNG, JPEG, TGA, BMP and WebP can be read: %1</source>
        <translation>Ausgelassen, da nur PNG, JPEG, TGA, BMP und WebP gelesen werden können: %1</translation>
    </message>
    <message>
        <source>Passed over, as a material has no use for them: %1</source>
        <translation>Übergangen, da ein Material sie nicht braucht: %1</translation>
    </message>
    <message>
        <source>%1: these pictures make %2 materials, and the limit is %3 at a time</source>
        <translation>%1: Diese Bilder ergeben %2 Materialien, und die Grenze liegt bei %3 auf einmal</translation>
    </message>
    <message>
        <source>%1: there is no picture to make a material of</source>
        <translation>%1: Es gibt kein Bild, aus dem sich ein Material erstellen ließe</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1: Diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>%1: there are more than %L2 files to look through</source>
        <translation>%1: Es wären mehr als %L2 Dateien zu durchsuchen</translation>
    </message>
    <message numerus="yes">
        <source>%n new material(s).</source>
        <translation>
            <numerusform>%n neues Material.</numerusform>
            <numerusform>%n neue Materialien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the material “%1”.</source>
        <translation>Das Material „%1“ wurde erstellt.</translation>
    </message>
    <message>
        <source>The scene has this material already, as “%1”.</source>
        <translation>Die Szene hat dieses Material bereits, als „%1“.</translation>
    </message>
    <message>
        <source>This folder holds models. Drop them here, or drop the folder on the Library panel.</source>
        <translation>Dieser Ordner enthält Modelle. Ziehen Sie diese hierher oder den Ordner auf die Bibliothek.</translation>
    </message>
    <message>
        <source>Make Materials of Its Pictures</source>
        <translation>Materialien aus seinen Bildern erstellen</translation>
    </message>
    <message>
        <source>Making materials</source>
        <translation>Materialien werden erstellt</translation>
    </message>
    <message>
        <source>No material could be made</source>
        <translation>Es konnte kein Material erstellt werden</translation>
    </message>
    <message>
        <source>The scene has no unused material.</source>
        <translation>Die Szene hat kein unbenutztes Material.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n unused material(s).</source>
        <translation>
            <numerusform>%n unbenutztes Material wurde entfernt.</numerusform>
            <numerusform>%n unbenutzte Materialien wurden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Ordner mit Bildern auswählen</translation>
    </message>
    <message>
        <source>Pictures of the Material</source>
        <translation>Bilder des Materials</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Neues Material</translation>
    </message>
    <message>
        <source>Make Material from Object</source>
        <translation>Material aus Objekt erstellen</translation>
    </message>
    <message>
        <source>Make Material from a Folder of Pictures…</source>
        <translation>Material aus einem Ordner mit Bildern erstellen …</translation>
    </message>
    <message>
        <source>Take Material Off</source>
        <translation>Material abnehmen</translation>
    </message>
    <message>
        <source>Remove Unused Materials</source>
        <translation>Unbenutzte Materialien entfernen</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on %Ln object(s), which will be left without it.</source>
        <translation>
            <numerusform>„%1“ ist %Ln Objekt zugewiesen, das es dann verliert.</numerusform>
            <numerusform>„%1“ ist %Ln Objekten zugewiesen, die es dann verlieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is used in a prefab, which will be left without it.</source>
        <translation>„%1“ wird in einem Prefab verwendet, das es dann verliert.</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>Material löschen</translation>
    </message>
    <message>
        <source>Choose a material</source>
        <translation>Material auswählen</translation>
    </message>
    <message>
        <source>Find a material</source>
        <translation>Material suchen</translation>
    </message>
    <message>
        <source>“%1” has no shared material there.</source>
        <translation>„%1“ hat dort kein gemeinsames Material.</translation>
    </message>
    <message>
        <source>Make One from Its Look</source>
        <translation>Eines aus dem Aussehen erstellen</translation>
    </message>
    <message>
        <source>Click: pick the material · Esc: stop</source>
        <translation>Klick: Material aufnehmen · Esc: beenden</translation>
    </message>
    <message>
        <source>Select a shape or a model to put the material on.</source>
        <translation>Wählen Sie eine Form oder ein Modell für das Material aus.</translation>
    </message>
    <message>
        <source>Nothing was changed: that material is not in this scene.</source>
        <translation>Nichts wurde geändert: Dieses Material ist nicht in dieser Szene.</translation>
    </message>
    <message>
        <source>say which materials a folder of pictures makes</source>
        <translation>zeigen, welche Materialien ein Ordner mit Bildern ergibt</translation>
    </message>
    <message>
        <source>Lists the materials that pictures would make, and what is left out.</source>
        <translation>Listet die Materialien auf, die Bilder ergäben, und was ausgelassen wird.</translation>
    </message>
    <message>
        <source>Print progress and the materials as JSON lines.</source>
        <translation>Fortschritt und Materialien als JSON-Zeilen ausgeben.</translation>
    </message>
    <message>
        <source>A folder in which to store the materials&apos; pictures.</source>
        <translation>Ein Ordner, in dem die Bilder der Materialien abgelegt werden.</translation>
    </message>
    <message>
        <source>A picture, or a folder of them.</source>
        <translation>Ein Bild oder ein Ordner mit Bildern.</translation>
    </message>
    <message>
        <source>the key of a material, or a name that just one has</source>
        <translation>den Schlüssel eines Materials oder einen Namen, den genau eines hat</translation>
    </message>
    <message>
        <source>the name of a model&apos;s own material, or of a shape&apos;s face</source>
        <translation>den Namen eines modelleigenen Materials oder der Fläche einer Form</translation>
    </message>
    <message>
        <source>a picture or a folder</source>
        <translation>ein Bild oder einen Ordner</translation>
    </message>
    <message>
        <source>%1 holds a scene or something else, which would be lost; choose another name</source>
        <translation>%1 enthält eine Szene oder etwas anderes, das verloren ginge; bitte einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>%1 does not hold what is to be updated</source>
        <translation>%1 enthält nicht, was aktualisiert werden soll</translation>
    </message>
    <message>
        <source>“%1” is in the Materials panel.</source>
        <translation>„%1“ steht jetzt unter Materialien.</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>In der Bibliothek speichern</translation>
    </message>
    <message>
        <source>Diorama scenes (*.diorama)</source>
        <translation>Diorama-Szenen (*.diorama)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>This computer does not yet have the meshes or pictures of %1.</source>
        <translation>Diesem Computer fehlen noch die Netze oder Bilder von %1.</translation>
    </message>
    <message>
        <source>Replace what is in %1?</source>
        <translation>Den Inhalt von %1 ersetzen?</translation>
    </message>
    <message>
        <source>The file holds work that this scene does not have. Saving replaces it, and cannot be undone.</source>
        <translation>Die Datei enthält Arbeit, die dieser Szene fehlt. Das Speichern ersetzt sie und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Nothing was updated</source>
        <translation>Es wurde nichts aktualisiert</translation>
    </message>
    <message>
        <source>“%1” is as in the library.</source>
        <translation>„%1“ ist wie in der Bibliothek.</translation>
    </message>
    <message>
        <source>Replace the changes made in this scene?</source>
        <translation>Die Änderungen aus dieser Szene ersetzen?</translation>
    </message>
    <message>
        <source>These were changed here since they came from the library: %1. Updating replaces that for everyone, and Undo brings it back. Instances keep their overrides.</source>
        <translation>Seit der Übernahme aus der Bibliothek wurde hier geändert: %1. Das Aktualisieren ersetzt das für alle; Rückgängig bringt es zurück. Instanzen behalten ihre Überschreibungen.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>In der Bibliothek speichern…</translation>
    </message>
    <message>
        <source>Update from Library</source>
        <translation>Aus der Bibliothek aktualisieren</translation>
    </message>
    <message>
        <source>the file holds work that this scene does not have; &quot;overwrite&quot; replaces it</source>
        <translation>die Datei enthält Arbeit, die dieser Szene fehlt; &quot;overwrite&quot; ersetzt sie</translation>
    </message>
    <message>
        <source>this machine knows no file for it; give the &quot;path&quot;</source>
        <translation>dieser Rechner kennt keine Datei dafür; bitte &quot;path&quot; angeben</translation>
    </message>
    <message>
        <source>this scene has changed %1; &quot;overwrite&quot; replaces that</source>
        <translation>diese Szene hat %1 geändert; &quot;overwrite&quot; ersetzt das</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Room</source>
        <comment>of a building</comment>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>in a wall</comment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Draw a Box</source>
        <translation>Quader zeichnen</translation>
    </message>
    <message>
        <source>Draw a Wedge</source>
        <translation>Keil zeichnen</translation>
    </message>
    <message>
        <source>Draw Stairs</source>
        <translation>Treppe zeichnen</translation>
    </message>
    <message>
        <source>Draw an Arch</source>
        <translation>Bogen zeichnen</translation>
    </message>
    <message>
        <source>Draw a Cylinder</source>
        <translation>Zylinder zeichnen</translation>
    </message>
    <message>
        <source>Draw a Room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Wände zeichnen</translation>
    </message>
    <message>
        <source>Cut a Door or Window</source>
        <translation>Tür oder Fenster ausschneiden</translation>
    </message>
    <message>
        <source>Drag Faces</source>
        <translation>Flächen ziehen</translation>
    </message>
    <message>
        <source>By %1, to a size of %2</source>
        <translation>Um %1, auf eine Größe von %2</translation>
    </message>
    <message>
        <source>Type a distance · Ctrl: no snapping · Esc: cancel</source>
        <translation>Strecke eintippen · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag a face or a dot: move that side · Click: select · Shift: select more · Esc: stop</source>
        <translation>Fläche oder Punkt ziehen: diese Seite verschieben · Klick: auswählen · Umschalt: weitere auswählen · Esc: beenden</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>To the opposite corner · Type a measure · Tab: the next one · Ctrl: no snapping · Esc: cancel</source>
        <translation>Zur gegenüberliegenden Ecke · Maß eintippen · Tab: das nächste · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1: drag its footprint on any surface · Ctrl: no snapping · Esc: stop</source>
        <translation>%1: Grundriss auf einer beliebigen Fläche aufziehen · Strg: nicht einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>R: turn 90° · %1</source>
        <translation>R: um 90° drehen · %1</translation>
    </message>
    <message>
        <source>Drag the room&apos;s footprint · Ctrl: no snapping · Esc: stop</source>
        <translation>Grundriss des Raums aufziehen · Strg: nicht einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>Drag a rectangle on a wall or a floor to cut through it · Ctrl: no snapping · Esc: stop</source>
        <translation>Rechteck auf Wand oder Boden aufziehen, um es auszuschneiden · Strg: nicht einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>Click or Enter: finish · Type a measure · Tab: the next one · Ctrl: no snapping · Esc: cancel</source>
        <translation>Klick oder Eingabe: fertig · Maß eintippen · Tab: das nächste · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>These measures leave nothing to draw. Change one, or press Esc.</source>
        <translation>Mit diesen Maßen bleibt nichts zu zeichnen. Ändern Sie eines, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Click where the walls begin · Ctrl: no snapping · Esc: stop</source>
        <translation>Klicken, wo die Wände beginnen · Strg: nicht einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>Click: a corner · Click it again, or the first: end · Type a length · Backspace: one back · Esc: cancel</source>
        <translation>Klick: eine Ecke · Dieselbe oder die erste anklicken: Ende · Länge eintippen · Rücktaste: eine zurück · Esc: abbrechen</translation>
    </message>
    <message>
        <source>That wall is too short for so sharp a corner.</source>
        <translation>Diese Wand ist zu kurz für eine so spitze Ecke.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Draw shapes, rooms, walls and openings</source>
        <translation>Formen, Räume, Wände und Öffnungen zeichnen</translation>
    </message>
    <message>
        <source>a number from -%L1 to %L1</source>
        <translation>eine Zahl von -%L1 bis %L1</translation>
    </message>
    <message>
        <source>a shape that has this face</source>
        <translation>eine Form, die diese Fläche hat</translation>
    </message>
    <message>
        <source>This scene has another version of %1, and keeps using that.</source>
        <translation>Diese Szene hat eine andere Fassung von %1 und verwendet weiterhin diese.</translation>
    </message>
    <message>
        <source>someone has just changed what it depends on; try again</source>
        <translation>jemand hat gerade geändert, worauf es beruht; bitte noch einmal versuchen</translation>
    </message>
    <message>
        <source>it would drop what has been done to %1 since</source>
        <translation>dabei ginge verloren, was seither an %1 getan wurde</translation>
    </message>
    <message numerus="yes">
        <source>Deleting them also deletes %Ln other object(s) inside them.</source>
        <translation>
            <numerusform>Mit ihnen wird auch %Ln anderes Objekt darin gelöscht.</numerusform>
            <numerusform>Mit ihnen werden auch %Ln andere Objekte darin gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>a position, rotation or scale</comment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Clear Position</source>
        <translation>Position zurücksetzen</translation>
    </message>
    <message>
        <source>Clear Rotation</source>
        <translation>Drehung zurücksetzen</translation>
    </message>
    <message>
        <source>Clear Scale</source>
        <translation>Maßstab zurücksetzen</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Andere ausblenden</translation>
    </message>
    <message>
        <source>Halve the Snap Step</source>
        <translation>Rastschritt halbieren</translation>
    </message>
    <message>
        <source>Double the Snap Step</source>
        <translation>Rastschritt verdoppeln</translation>
    </message>
    <message>
        <source>One drag lays no more than this. Let go, and drag again.</source>
        <translation>Mehr lässt sich in einem Zug nicht setzen. Loslassen und erneut ziehen.</translation>
    </message>
    <message>
        <source>Let go to keep them · Esc: cancel</source>
        <translation>Loslassen: übernehmen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>„%1“ ist dort schon.</translation>
    </message>
    <message>
        <source>Click: place %1 · Drag: one in each cell · T: turn 90° · Ctrl: snap · Esc: stop</source>
        <translation>Klick: %1 setzen · Ziehen: eins je Feld · T: um 90° drehen · Strg: einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>Click: place %1 · T: turn 90° · Ctrl: snap · Esc: stop</source>
        <translation>Klick: %1 setzen · T: um 90° drehen · Strg: einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>Snap step</source>
        <translation>Rastschritt</translation>
    </message>
    <message>
        <source>Snap step (%1 halves it, %2 doubles it)</source>
        <translation>Rastschritt (%1 halbiert, %2 verdoppelt ihn)</translation>
    </message>
    <message>
        <source>a number from %L1 to %L2</source>
        <translation>eine Zahl von %L1 bis %L2</translation>
    </message>
    <message>
        <source>Cannot write %1: something else has written it since the last export. To replace it, choose it in File &gt; Export</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei wurde seit dem letzten Export anderweitig geschrieben. Um sie zu ersetzen, wählen Sie sie unter Datei &gt; Exportieren</translation>
    </message>
    <message>
        <source>Steering %1: Ctrl+0 stops</source>
        <translation>Sie steuern %1: Strg+0 beendet das</translation>
    </message>
    <message>
        <source>Looking through %1: Ctrl+0 steers it</source>
        <translation>Blick durch %1: Strg+0 steuert die Kamera</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>a stroke needs a terrain as its parent</source>
        <translation>ein Pinselstrich braucht ein Gelände als übergeordnetes Objekt</translation>
    </message>
    <message>
        <source>that is not a point of a path</source>
        <translation>das ist kein Punkt eines Pfads</translation>
    </message>
    <message>
        <source>a path repeats a prefab, a model, a shape or a group</source>
        <translation>ein Pfad wiederholt ein Prefab, ein Modell, eine Form oder eine Gruppe</translation>
    </message>
    <message>
        <source>Scattered %1</source>
        <translation>Gestreut: %1</translation>
    </message>
    <message>
        <source>one stroke tries at most %L1 places; use a smaller brush or a lower density</source>
        <translation>ein Strich versucht höchstens %L1 Stellen; nehmen Sie einen kleineren Pinsel oder eine geringere Dichte</translation>
    </message>
    <message>
        <source>one stroke places at most %L1 objects</source>
        <translation>ein Strich setzt höchstens %L1 Objekte</translation>
    </message>
    <message>
        <source>Shape the ground</source>
        <translation>Boden formen</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Boden bemalen</translation>
    </message>
    <message>
        <source>Settle %1</source>
        <translation>%1 fallen lassen</translation>
    </message>
    <message>
        <source>The height picture of “%1” is missing, or cannot be read.</source>
        <translation>Das Höhenbild von „%1“ fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>“%1” is not shown whole: %2.</source>
        <translation>„%1“ wird nicht vollständig gezeigt: %2.</translation>
    </message>
    <message>
        <source>a scene has at most %1 terrains, with %L2 samples together</source>
        <translation>eine Szene hat höchstens %1 Gelände mit zusammen %L2 Höhenpunkten</translation>
    </message>
    <message>
        <source>a terrain&apos;s strokes cover at most %1 billion samples together; export its height picture, and start a new terrain from that</source>
        <translation>die Striche eines Geländes decken zusammen höchstens %1 Milliarden Höhenpunkte ab; exportieren Sie sein Höhenbild und beginnen Sie damit ein neues Gelände</translation>
    </message>
    <message>
        <source>at most %1 materials can be painted on one terrain</source>
        <translation>auf ein Gelände lassen sich höchstens %1 Materialien malen</translation>
    </message>
    <message>
        <source>a path has at most %L1 points</source>
        <translation>ein Pfad hat höchstens %L1 Punkte</translation>
    </message>
    <message>
        <source>the copies along a path have at most %L1 parts, and those along all paths %L2</source>
        <translation>die Kopien entlang eines Pfads haben höchstens %L1 Teile, die entlang aller Pfade %L2</translation>
    </message>
    <message>
        <source>Stay on the ground</source>
        <translation>Am Boden bleiben</translation>
    </message>
    <message>
        <source>Above the ground</source>
        <translation>Über dem Boden</translation>
    </message>
    <message>
        <source>Width and depth</source>
        <translation>Breite und Tiefe</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Hill size</source>
        <translation>Hügelgröße</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Height picture</source>
        <translation>Höhenbild</translation>
    </message>
    <message>
        <source>On slopes</source>
        <translation>An Hängen</translation>
    </message>
    <message>
        <source>Steeper than</source>
        <translation>Steiler als</translation>
    </message>
    <message>
        <source>High up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Higher than</source>
        <translation>Höher als</translation>
    </message>
    <message>
        <source>Low down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Lower than</source>
        <translation>Tiefer als</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Zielhöhe</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Geschwungen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Follow the ground</source>
        <translation>Dem Boden folgen</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>Level the ground</source>
        <translation>Boden planieren</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Böschung</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>Lückenlos</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>Gedreht um</translation>
    </message>
    <message>
        <source>Fog distance</source>
        <translation>Sichtweite im Nebel</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Gestreut</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Ebnen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Eine Straße</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Eine Mauer</translation>
    </message>
    <message>
        <source>at most %L1 points</source>
        <translation>höchstens %L1 Punkte</translation>
    </message>
    <message>
        <source>pairs of numbers from %1 to %2</source>
        <translation>Zahlenpaare von %1 bis %2</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Pinselstrich</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>a list such as [[0, 0], [4, 2]]</source>
        <translation>eine Liste wie [[0, 0], [4, 2]]</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) will lose their copies of it.</source>
        <translation>
            <numerusform>%Ln Pfad verliert seine Kopien davon.</numerusform>
            <numerusform>%Ln Pfade verlieren ihre Kopien davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Click: the first point · Ctrl: snap · Esc: stop</source>
        <translation>Klick: der erste Punkt · Strg: einrasten · Esc: beenden</translation>
    </message>
    <message>
        <source>Click: the next point · Enter or the last point: finish · The first point: close · Backspace: take one back · Esc: cancel</source>
        <translation>Klick: nächster Punkt · Eingabe oder letzter Punkt: fertig · Erster Punkt: schließen · Rücktaste: einen zurück · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Let go: keep the stroke · Esc: cancel</source>
        <translation>Loslassen: Strich behalten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>The stroke ends here: %1.</source>
        <translation>Der Strich endet hier: %1.</translation>
    </message>
    <message>
        <source>First choose what to scatter, in the bar above the view.</source>
        <translation>Wählen Sie zuerst in der Leiste über der Ansicht, was gestreut wird.</translation>
    </message>
    <message>
        <source>Drag on a surface: scatter · Ctrl: take away · [ ]: radius · Esc: stop</source>
        <translation>Über eine Fläche ziehen: streuen · Strg: entfernen · [ ]: Radius · Esc: beenden</translation>
    </message>
    <message>
        <source>Drag: raise · Ctrl: lower · Shift: smooth · [ ]: radius · Esc: stop</source>
        <translation>Ziehen: heben · Strg: senken · Umschalt: glätten · [ ]: Radius · Esc: beenden</translation>
    </message>
    <message>
        <source>Drag: lower · Ctrl: raise · Shift: smooth · [ ]: radius · Esc: stop</source>
        <translation>Ziehen: senken · Strg: heben · Umschalt: glätten · [ ]: Radius · Esc: beenden</translation>
    </message>
    <message>
        <source>Drag: smooth · [ ]: radius · Esc: stop</source>
        <translation>Ziehen: glätten · [ ]: Radius · Esc: beenden</translation>
    </message>
    <message>
        <source>Drag: flatten to the height where you begin · Shift: smooth · [ ]: radius · Esc: stop</source>
        <translation>Ziehen: auf die Höhe des Anfangs ebnen · Umschalt: glätten · [ ]: Radius · Esc: beenden</translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: rub out · [ ]: radius · Esc: stop</source>
        <translation>Ziehen: malen · Strg: radieren · [ ]: Radius · Esc: beenden</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it to shape or paint it.</source>
        <translation>„%1“ ist gesperrt. Entsperren Sie es, um es zu formen oder zu bemalen.</translation>
    </message>
    <message>
        <source>First choose a material to paint with, in the bar above the view.</source>
        <translation>Wählen Sie zuerst in der Leiste über der Ansicht ein Material zum Malen.</translation>
    </message>
    <message>
        <source>the keys of prefabs or objects</source>
        <translation>die Schlüssel von Prefabs oder Objekten</translation>
    </message>
    <message>
        <source>a line that is at most %L1 radii long</source>
        <translation>eine Linie, die höchstens %L1 Radien lang ist</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and a height picture has at most %3 a side</source>
        <translation>es hat %1 × %2 Pixel, und ein Höhenbild hat höchstens %3 je Seite</translation>
    </message>
    <message>
        <source>Its lowest height is %1 m. To bring it back as it was, give a terrain this picture and a relief of %2 m, and add that height to its position.</source>
        <translation>Die tiefste Stelle liegt bei %1 m. Um das Gelände wiederherzustellen, geben Sie einem Gelände dieses Bild und ein Relief von %2 m und addieren Sie jene Höhe zu seiner Position.</translation>
    </message>
    <message>
        <source>at most %L1 objects, with %L2 parts in all, can settle at once</source>
        <translation>höchstens %L1 Objekte mit insgesamt %L2 Teilen können auf einmal fallen</translation>
    </message>
    <message>
        <source>only objects from 1 mm to 1 km across, within 1,000 km of the origin, can settle</source>
        <translation>nur Objekte von 1 mm bis 1 km Größe, höchstens 1.000 km vom Ursprung entfernt, können fallen</translation>
    </message>
    <message>
        <source>only shapes and models that are visible and not locked can settle</source>
        <translation>nur Formen und Modelle, die sichtbar und nicht gesperrt sind, können fallen</translation>
    </message>
    <message>
        <source>the objects came near more than %L1 triangles at once, so settle fewer, or hide the most detailed model</source>
        <translation>die Objekte kamen mehr als %L1 Dreiecken auf einmal nahe. Weniger Objekte fallen lassen oder das feinste Modell ausblenden</translation>
    </message>
    <message>
        <source>Some objects were still moving after %1 seconds. Settle them again to go on.</source>
        <translation>Einige Objekte waren nach %1 Sekunden noch in Bewegung. Zum Fortsetzen erneut fallen lassen.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Add a Terrain</source>
        <translation>Ein Gelände hinzufügen</translation>
    </message>
    <message>
        <source>All of this can be changed later, in the inspector.</source>
        <translation>All das lässt sich später im Inspektor ändern.</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Eben</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Grundform</translation>
    </message>
    <message>
        <source>a sample every %L1 m</source>
        <translation>ein Höhenpunkt alle %L1 m</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Terrain…</source>
        <translation>Gelände …</translation>
    </message>
    <message>
        <source>Select one terrain, to export its heights.</source>
        <translation>Wählen Sie ein einzelnes Gelände aus, um seine Höhen zu exportieren.</translation>
    </message>
    <message>
        <source>Export Height Picture</source>
        <translation>Höhenbild exportieren</translation>
    </message>
    <message>
        <source>16-bit PNG (*.png)</source>
        <translation>16-Bit-PNG (*.png)</translation>
    </message>
    <message>
        <source>The heights were not exported</source>
        <translation>Die Höhen wurden nicht exportiert</translation>
    </message>
    <message>
        <source>Choose a Height Picture…</source>
        <translation>Höhenbild wählen …</translation>
    </message>
    <message>
        <source>Export Height Picture…</source>
        <translation>Höhenbild exportieren …</translation>
    </message>
    <message>
        <source>Settling · Click or Enter: stop here · Esc: cancel</source>
        <translation>Die Objekte fallen · Klick oder Eingabe: hier anhalten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>The scene has no terrain.</source>
        <translation>Die Szene hat kein Gelände.</translation>
    </message>
    <message>
        <source>--terrain needs the name or the key of one of these: %1</source>
        <translation>--terrain braucht den Namen oder den Schlüssel eines dieser Gelände: %1</translation>
    </message>
    <message>
        <source>Writes a terrain&apos;s heights as a 16-bit grey PNG, with one pixel for each sample.</source>
        <translation>Schreibt die Höhen eines Geländes als 16-Bit-Graustufen-PNG, mit einem Pixel je Höhenpunkt.</translation>
    </message>
    <message>
        <source>The terrain&apos;s name or key, if the scene has several.</source>
        <translation>Name oder Schlüssel des Geländes, wenn die Szene mehrere hat.</translation>
    </message>
    <message>
        <source>A .diorama file, and the picture to write.</source>
        <translation>Eine .diorama-Datei und das Bild, das geschrieben wird.</translation>
    </message>
    <message>
        <source>write a terrain&apos;s heights as a picture</source>
        <translation>die Höhen eines Geländes als Bild schreiben</translation>
    </message>
    <message>
        <source>a terrain</source>
        <translation>ein Gelände</translation>
    </message>
    <message>
        <source>nothing can be put under a stroke</source>
        <translation>unter einen Pinselstrich kann nichts gehängt werden</translation>
    </message>
    <message>
        <source>a point stays directly under a path; delete it to take it out</source>
        <translation>ein Punkt bleibt direkt unter einem Pfad; löschen Sie ihn, um ihn herauszunehmen</translation>
    </message>
    <message>
        <source>Scatter objects</source>
        <translation>Objekte streuen</translation>
    </message>
    <message>
        <source>First make a prefab of an object, or import a model</source>
        <translation>Erstellen Sie zuerst ein Prefab aus einem Objekt oder importieren Sie ein Modell</translation>
    </message>
    <message>
        <source>%1 already has a field &quot;%2&quot;</source>
        <translation>%1 hat schon ein Feld &quot;%2&quot;</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) keep a value that no longer fits, and are listed as problems.</source>
        <translation>
            <numerusform>%Ln Objekt behält einen Wert, der nicht mehr passt, und wird als Problem aufgeführt.</numerusform>
            <numerusform>%Ln Objekte behalten einen Wert, der nicht mehr passt, und werden als Probleme aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>the object or its field is gone</source>
        <translation>das Objekt oder sein Feld ist nicht mehr da</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;</source>
        <translation>Feld &quot;%1&quot;</translation>
    </message>
    <message>
        <source>value &quot;%1&quot;</source>
        <translation>Wert &quot;%1&quot;</translation>
    </message>
    <message>
        <source>only a map, such as &quot;properties&quot;, has entries</source>
        <translation>nur eine Zuordnung wie &quot;properties&quot; hat Einträge</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>ohne Grenzen</translation>
    </message>
    <message>
        <source>called &quot;%1&quot;</source>
        <translation>Name &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 (list)</source>
        <translation>%1 (Liste)</translation>
    </message>
    <message>
        <source>no choices</source>
        <translation>keine Optionen</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Standard %1</translation>
    </message>
    <message>
        <source>no default</source>
        <translation>kein Standard</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>keine Hilfe</translation>
    </message>
    <message>
        <source>help &quot;%1&quot;</source>
        <translation>Hilfe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>Reihenfolge %1</translation>
    </message>
    <message>
        <source>The type of “%1” is gone.</source>
        <translation>Der Typ von „%1“ ist nicht mehr da.</translation>
    </message>
    <message numerus="yes">
        <source>The type of “%1” and %Ln more is gone.</source>
        <translation>
            <numerusform>Der Typ von „%1“ und %Ln weiteren ist nicht mehr da.</numerusform>
            <numerusform>Der Typ von „%1“ und %Ln weiteren ist nicht mehr da.</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no type %1; it may have been deleted</source>
        <translation>es gibt keinen Typ %1; vielleicht wurde er gelöscht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &quot;%2&quot; does not fit its field, which needs %3</source>
        <translation>„%1“ von „%2“ passt nicht zum Feld; verlangt wird: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &quot;%2&quot; points at an object that is not exported</source>
        <translation>„%1“ von „%2“ verweist auf ein Objekt, das nicht exportiert wird</translation>
    </message>
    <message>
        <source>types, markers, volumes and routes (only a scene file keeps them)</source>
        <translation>Typen, Marker, Volumen und Routen (nur eine Szenendatei behält sie)</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of &quot;%2&quot; goes out as &quot;%3&quot;</source>
        <translation>die Eigenschaft „%1“ von „%2“ wird als „%3“ exportiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a scale of zero, so Godot gets no collision shape for it</source>
        <translation>„%1“ hat die Skalierung null und bekommt daher in Godot keine Kollisionsform</translation>
    </message>
    <message>
        <source>it is in no Godot project&apos;s folder, so it is written for Godot 4</source>
        <translation>die Datei liegt in keinem Godot-Projektordner und wird daher für Godot 4 geschrieben</translation>
    </message>
    <message>
        <source>Orbit</source>
        <comment>on a web page</comment>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Walk</source>
        <comment>on a web page</comment>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>on a web page</comment>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>the middle of the view</source>
        <translation>die Mitte der Ansicht</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Urheberangaben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Made with Diorama, and drawn by three.js.</source>
        <translation>Erstellt mit Diorama, dargestellt mit three.js.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>The level cannot be shown. The file may be damaged, or too large for this device.</source>
        <translation>Das Level kann nicht angezeigt werden. Vielleicht ist die Datei beschädigt oder zu groß für dieses Gerät.</translation>
    </message>
    <message>
        <source>This page needs WebGL, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another browser.</source>
        <translation>Diese Seite braucht WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalten Sie seine Grafikbeschleunigung ein, oder versuchen Sie es mit einem anderen Browser.</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag or use two fingers to pan, and scroll or pinch to zoom. Click an object to see its values.</source>
        <translation>Ziehen umkreist, die rechte Maustaste oder zwei Finger verschieben, Scrollen oder Spreizen zoomt. Ein Klick auf ein Objekt zeigt seine Werte.</translation>
    </message>
    <message>
        <source>W A S D walks, Shift runs and Space jumps. Move the mouse or drag to look around. Escape frees the mouse.</source>
        <translation>W A S D geht, Umschalt rennt, die Leertaste springt. Bewegen Sie die Maus oder ziehen Sie, um sich umzusehen. Esc gibt die Maus frei.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, for a web page</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser from 2022 or later.</source>
        <translation>Diese Seite braucht JavaScript und einen Browser von 2022 oder später.</translation>
    </message>
    <message>
        <source>Cannot write %1: its meshes and pictures are %2 MiB, and a web page holds up to %3 MiB. Hide some models, or export a selection</source>
        <translation>%1 kann nicht geschrieben werden: Die Meshes und Bilder haben %2 MiB, und eine Webseite fasst bis zu %3 MiB. Blenden Sie einige Modelle aus, oder exportieren Sie eine Auswahl</translation>
    </message>
    <message>
        <source>Godot: a scene with bodies, areas and markers (*.tscn)</source>
        <translation>Godot: eine Szene mit Körpern, Bereichen und Markern (*.tscn)</translation>
    </message>
    <message>
        <source>Web page: one file, to orbit or walk in a browser (*.html)</source>
        <translation>Webseite: eine Datei, zum Umkreisen oder Begehen im Browser (*.html)</translation>
    </message>
    <message>
        <source>only a prefab, a material or a type can be saved to the library</source>
        <translation>nur ein Prefab, ein Material oder ein Typ kann in der Bibliothek gespeichert werden</translation>
    </message>
    <message>
        <source>Other objects point at “%1” or change it, and will lose it.</source>
        <translation>Andere Objekte verweisen auf „%1“ oder ändern es und werden es verlieren.</translation>
    </message>
    <message>
        <source>“%1” differs from “%2” in its name, values or children, and those will be lost.</source>
        <translation>„%1“ unterscheidet sich von „%2“ in Name, Werten oder Unterobjekten. Diese gehen verloren.</translation>
    </message>
    <message>
        <source>Clear the Reference</source>
        <translation>Verweis entfernen</translation>
    </message>
    <message>
        <source>Point at “%1”</source>
        <translation>Auf „%1“ verweisen</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>Use the Default: %1</source>
        <translation>Standard verwenden: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>Nicht mehr verwenden</translation>
    </message>
    <message>
        <source>The history no longer holds it. If it comes back with a merge, these objects will not get it again.</source>
        <translation>Der Verlauf enthält es nicht mehr. Kommt es beim Zusammenführen zurück, erhalten diese Objekte es nicht wieder.</translation>
    </message>
    <message>
        <source>Remove the Override</source>
        <translation>Überschreibung entfernen</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Keep Only “%1”</source>
        <translation>Nur „%1“ behalten</translation>
    </message>
    <message>
        <source>Broken references</source>
        <translation>Defekte Verweise</translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation>Unpassende Werte</translation>
    </message>
    <message>
        <source>Missing prefabs, materials and types</source>
        <translation>Fehlende Prefabs, Materialien und Typen</translation>
    </message>
    <message>
        <source>Missing models and pictures</source>
        <translation>Fehlende Modelle und Bilder</translation>
    </message>
    <message>
        <source>Overrides whose part is gone</source>
        <translation>Überschreibungen, deren Teil fehlt</translation>
    </message>
    <message>
        <source>Objects on top of each other</source>
        <translation>Deckungsgleiche Objekte</translation>
    </message>
    <message>
        <source>Prefabs that are left empty</source>
        <translation>Prefabs, die leer bleiben</translation>
    </message>
    <message>
        <source>Cuts that are not taken out</source>
        <translation>Ausschnitte ohne Wirkung</translation>
    </message>
    <message>
        <source>Land that is not shown whole</source>
        <translation>Unvollständig gezeigte Landschaft</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” in “%2”</source>
        <translation>„%1“ in „%2“</translation>
    </message>
    <message>
        <source>%1 has %2 for “%3”, which needs %4.</source>
        <translation>%1 hat %2 für „%3“. Das Feld braucht %4.</translation>
    </message>
    <message>
        <source>%1 points with “%2” at “%3”, which has gone into the prefab “%4”.</source>
        <translation>%1 verweist mit „%2“ auf „%3“, das jetzt im Prefab „%4“ liegt.</translation>
    </message>
    <message>
        <source>%1 points with “%2” at an object that is gone.</source>
        <translation>%1 verweist mit „%2“ auf ein Objekt, das es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>%1 points with “%2” at several objects that are gone.</source>
        <translation>%1 verweist mit „%2“ auf mehrere Objekte, die es nicht mehr gibt.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln more</source>
        <translation>
            <numerusform>„%1“ und %Ln weiteren</numerusform>
            <numerusform>„%1“ und %Ln weiteren</numerusform>
        </translation>
    </message>
    <message>
        <source>The model of %1 lacks a picture.</source>
        <translation>Dem Modell von %1 fehlt ein Bild.</translation>
    </message>
    <message>
        <source>The model of %1 is missing.</source>
        <translation>Das Modell von %1 fehlt.</translation>
    </message>
    <message>
        <source>A picture of %1 is missing.</source>
        <translation>Ein Bild von %1 fehlt.</translation>
    </message>
    <message>
        <source>“%1” and “%2” lie exactly on top of each other.</source>
        <translation>„%1“ und „%2“ liegen genau aufeinander.</translation>
    </message>
    <message numerus="yes">
        <source>“%1”, “%2” and %Ln more lie exactly on top of each other.</source>
        <translation>
            <numerusform>„%1“, „%2“ und %Ln weiteres Objekt liegen genau aufeinander.</numerusform>
            <numerusform>„%1“, „%2“ und %Ln weitere Objekte liegen genau aufeinander.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” changes a part that its prefab no longer has.</source>
        <translation>„%1“ ändert ein Teil, das sein Prefab nicht mehr hat.</translation>
    </message>
    <message>
        <source>%1 That is in the prefab “%2”.</source>
        <translation>%1 Das ist im Prefab „%2“.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Id of the author</source>
        <translation>ID des Verfassers</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Door key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>As its parent</source>
        <translation>Wie das Elternobjekt</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>Konvex</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>eine ganze Zahl von mindestens %1</translation>
    </message>
    <message>
        <source>a number of at least %1</source>
        <translation>eine Zahl von mindestens %1</translation>
    </message>
    <message>
        <source>a whole number of at most %1</source>
        <translation>eine ganze Zahl von höchstens %1</translation>
    </message>
    <message>
        <source>a number of at most %1</source>
        <translation>eine Zahl von höchstens %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text of at most %L1 characters</source>
        <translation>Text mit höchstens %L1 Zeichen</translation>
    </message>
    <message>
        <source>a reference such as {&quot;node&quot;: 12}, or null</source>
        <translation>einen Verweis wie {&quot;node&quot;: 12} oder null</translation>
    </message>
    <message>
        <source>a list of at most %L1 items</source>
        <translation>eine Liste mit höchstens %L1 Einträgen</translation>
    </message>
    <message>
        <source>a list in which each item is %1</source>
        <translation>eine Liste, und für jeden Eintrag %1</translation>
    </message>
    <message>
        <source>an object that is gone</source>
        <translation>ein Objekt, das nicht mehr da ist</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>there is no member &quot;%1&quot;</source>
        <translation>es gibt kein Element &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a name needs from 1 to %1 characters</source>
        <translation>ein Name braucht 1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>two choices are called &quot;%1&quot;</source>
        <translation>zwei Optionen heißen &quot;%1&quot;</translation>
    </message>
    <message>
        <source>at least one choice</source>
        <translation>mindestens eine Option</translation>
    </message>
    <message>
        <source>only a number has a &quot;%1&quot;</source>
        <translation>nur eine Zahl hat ein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;min&quot; is above &quot;max&quot;</source>
        <translation>&quot;min&quot; liegt über &quot;max&quot;</translation>
    </message>
    <message>
        <source>an object such as {&quot;type&quot;: &quot;integer&quot;}</source>
        <translation>ein Objekt wie {&quot;type&quot;: &quot;integer&quot;}</translation>
    </message>
    <message>
        <source>exports use this name themselves</source>
        <translation>Exporte verwenden diesen Namen selbst</translation>
    </message>
    <message>
        <source>only a choice has &quot;choices&quot;</source>
        <translation>nur eine Auswahl hat &quot;choices&quot;</translation>
    </message>
    <message>
        <source>a reference has no default</source>
        <translation>ein Verweis hat keinen Standardwert</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot;: %2</source>
        <translation>das Feld &quot;%1&quot;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s) will lose it as their model.</source>
        <translation>
            <numerusform>%Ln Typ verliert es als Modell.</numerusform>
            <numerusform>%Ln Typen verlieren es als Modell.</numerusform>
        </translation>
    </message>
    <message>
        <source>All Reference Arrows</source>
        <translation>Alle Verweispfeile</translation>
    </message>
    <message>
        <source>Volume of a Type</source>
        <translation>Volumen eines Typs</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>Typ festlegen</translation>
    </message>
    <message>
        <source>New Type…</source>
        <translation>Neuer Typ…</translation>
    </message>
    <message>
        <source>No Type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>Diese auswählen</translation>
    </message>
    <message>
        <source>Make a type</source>
        <translation>Einen Typ erstellen</translation>
    </message>
    <message>
        <source>A type says what an object is in the game, such as Enemy or Door, and which values it has.</source>
        <translation>Ein Typ sagt, was ein Objekt im Spiel ist, etwa Gegner oder Tür, und welche Werte es hat.</translation>
    </message>
    <message>
        <source>Make Type</source>
        <translation>Typ erstellen</translation>
    </message>
    <message>
        <source>“%1” has no fields yet.</source>
        <translation>„%1“ hat noch keine Felder.</translation>
    </message>
    <message>
        <source>Add Fields</source>
        <translation>Felder hinzufügen</translation>
    </message>
    <message>
        <source>the type has been deleted</source>
        <translation>der Typ wurde gelöscht</translation>
    </message>
    <message>
        <source>Delete Type</source>
        <translation>Typ löschen</translation>
    </message>
    <message>
        <source>a type&apos;s model is a prefab, a model, a shape or a group</source>
        <translation>das Modell eines Typs ist ein Prefab, ein Modell, eine Form oder eine Gruppe</translation>
    </message>
    <message>
        <source>the field has been removed</source>
        <translation>das Feld wurde entfernt</translation>
    </message>
    <message>
        <source>Hide by Type</source>
        <translation>Nach Typ ausblenden</translation>
    </message>
    <message>
        <source>Show All Types</source>
        <translation>Alle Typen einblenden</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>What is seen</source>
        <translation>Was zu sehen ist</translation>
    </message>
    <message>
        <source>The collision, as in the game</source>
        <translation>Die Kollision, wie im Spiel</translation>
    </message>
    <message>
        <source>Stopped &amp;by</source>
        <translation>Hinder&amp;nisse</translation>
    </message>
    <message>
        <source>Export again on each save</source>
        <translation>Bei jedem Speichern erneut exportieren</translation>
    </message>
    <message>
        <source>Include the open notes, for all of the page&apos;s visitors to read</source>
        <translation>Offene Notizen aufnehmen, lesbar für alle Besucher der Seite</translation>
    </message>
    <message>
        <source>Up to %1 exports can repeat, each of the scene or of up to %L2 objects.</source>
        <translation>Bis zu %1 Exporte lassen sich wiederholen, jeder mit der Szene oder bis zu %L2 Objekten.</translation>
    </message>
    <message>
        <source>Nothing has been exported yet</source>
        <translation>Es wurde noch nichts exportiert</translation>
    </message>
    <message>
        <source>Export on Save</source>
        <translation>Beim Speichern exportieren</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Pick %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>Zu „%1“ gehen</translation>
    </message>
    <message>
        <source>What it pointed at is gone. Click to pick another object.</source>
        <translation>Das Ziel ist nicht mehr da. Klicken, um ein anderes Objekt zu wählen.</translation>
    </message>
    <message>
        <source>Click to pick an object.</source>
        <translation>Klicken, um ein Objekt zu wählen.</translation>
    </message>
    <message>
        <source>“%1” is outside the prefab that you are editing.</source>
        <translation>„%1“ liegt außerhalb des Prefabs, das gerade bearbeitet wird.</translation>
    </message>
    <message>
        <source>Place an instance of “%1” to get at what is in it.</source>
        <translation>Platzieren Sie eine Instanz von „%1“, um an den Inhalt zu kommen.</translation>
    </message>
    <message>
        <source>Hidden by type: %1</source>
        <translation>Nach Typ ausgeblendet: %1</translation>
    </message>
    <message>
        <source>Click an object for “%1”, here or in the outliner · Ctrl: just that part · Esc: cancel</source>
        <translation>Ein Objekt für „%1“ anklicken, hier oder in der Gliederung · Strg: nur dieses Teil · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Nothing collides yet, so you are stopped by what is seen. Select a group, and set its Collision in the inspector.</source>
        <translation>Noch hat nichts eine Kollision, daher hält das Sichtbare auf. Die Kollision einer ausgewählten Gruppe lässt sich im Inspektor einstellen.</translation>
    </message>
    <message>
        <source>No floor under your start collides. A player would fall, but the grid holds you.</source>
        <translation>Unter dem Start hat kein Boden eine Kollision. Ein Spieler würde fallen, doch hier trägt das Raster.</translation>
    </message>
    <message>
        <source>Stopped by the collision</source>
        <translation>Die Kollision hält auf</translation>
    </message>
    <message>
        <source>Stopped by what is seen</source>
        <translation>Sichtbares hält auf</translation>
    </message>
    <message>
        <source>Nothing in view collides</source>
        <translation>Nichts im Blick hat Kollision</translation>
    </message>
    <message>
        <source>Only the largest %L1 are shown</source>
        <translation>Nur die größten %L1 werden gezeigt</translation>
    </message>
    <message>
        <source>Some show only their corners</source>
        <translation>Manche zeigen nur ihre Ecken</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one like #cc8844.</source>
        <translation>„%1“ ist keine Farbe. Schreiben Sie eine wie #cc8844.</translation>
    </message>
    <message>
        <source>Prints a line for each problem in a scene. Exits 0 if there is none, 1 if there is, and 2 if it cannot read the file.</source>
        <translation>Gibt für jedes Problem einer Szene eine Zeile aus. Endet mit 0, wenn es keines gibt, sonst mit 1, und mit 2, wenn die Datei nicht lesbar ist.</translation>
    </message>
    <message>
        <source>A tscn is a scene for Godot, for the version of the project that it lies in.</source>
        <translation>Eine tscn-Datei ist eine Szene für Godot, passend zur Version des Projekts, in dem sie liegt.</translation>
    </message>
    <message>
        <source>The title of an html page. Default: the name of IN.</source>
        <translation>Der Titel einer html-Seite. Standard: der Name von IN.</translation>
    </message>
    <message>
        <source>Put the open notes into an html page, for all its visitors to read.</source>
        <translation>Nimmt die offenen Notizen in eine html-Seite auf, lesbar für alle ihre Besucher.</translation>
    </message>
    <message>
        <source>--title and --notes are only for an html page.</source>
        <translation>--title und --notes gelten nur für eine html-Seite.</translation>
    </message>
    <message>
        <source>list a scene&apos;s problems</source>
        <translation>die Probleme einer Szene auflisten</translation>
    </message>
    <message>
        <source>a prefab, a material or a type</source>
        <translation>ein Prefab, ein Material oder einen Typ</translation>
    </message>
    <message>
        <source>%1 has no field &quot;%2&quot;</source>
        <translation>%1 hat kein Feld &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no choice &quot;%2&quot;</source>
        <translation>&quot;%1&quot; hat keine Option &quot;%2&quot;</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) have a type, or are pointed at. Ungrouping drops their values, and breaks the references to them.</source>
        <translation>
            <numerusform>%Ln Gruppe hat einen Typ oder ist Ziel eines Verweises. Beim Auflösen gehen ihre Werte verloren, und die Verweise auf sie führen ins Leere.</numerusform>
            <numerusform>%Ln Gruppen haben einen Typ oder sind Ziel eines Verweises. Beim Auflösen gehen ihre Werte verloren, und die Verweise auf sie führen ins Leere.</numerusform>
        </translation>
    </message>
    <message>
        <source>the text needs from 1 to %L1 characters</source>
        <translation>der Text braucht 1 bis %L1 Zeichen</translation>
    </message>
    <message>
        <source>a note holds %1 KiB of replies; go on in a new note</source>
        <translation>eine Notiz fasst %1 KiB an Antworten; schreiben Sie in einer neuen Notiz weiter</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>a reply</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Take back all by %1</source>
        <translation>Alles von %1 zurücknehmen</translation>
    </message>
    <message>
        <source>Take back forbidden changes to %1</source>
        <translation>Unerlaubte Änderungen an %1 zurücknehmen</translation>
    </message>
    <message>
        <source>Reply to %1</source>
        <translation>Auf %1 antworten</translation>
    </message>
    <message>
        <source>this room has no owners</source>
        <translation>dieser Raum hat keine Besitzer</translation>
    </message>
    <message>
        <source>the two do not have the same owners</source>
        <translation>die beiden haben nicht dieselben Besitzer</translation>
    </message>
    <message>
        <source>a note in a prefab is written and answered in the prefab itself</source>
        <translation>eine Notiz in einem Prefab wird im Prefab selbst geschrieben und beantwortet</translation>
    </message>
    <message>
        <source>a new note or reply must bear your own name, %1</source>
        <translation>eine neue Notiz oder Antwort muss Ihren eigenen Namen tragen, %1</translation>
    </message>
    <message>
        <source>nobody can change who wrote a note or a reply, or when</source>
        <translation>niemand kann ändern, wer eine Notiz oder Antwort wann geschrieben hat</translation>
    </message>
    <message>
        <source>only %1 can change what %1 wrote</source>
        <translation>nur %1 kann ändern, was %1 geschrieben hat</translation>
    </message>
    <message>
        <source>only %1 or an owner can delete what %1 wrote</source>
        <translation>nur %1 oder ein Besitzer kann löschen, was %1 geschrieben hat</translation>
    </message>
    <message>
        <source>“%1” is locked, and only an owner can change it</source>
        <translation>„%1“ ist gesperrt und nur für Besitzer änderbar</translation>
    </message>
    <message>
        <source>“%1” is locked, and only %2 or an owner can change it</source>
        <translation>„%1“ ist gesperrt und nur für %2 oder Besitzer änderbar</translation>
    </message>
    <message>
        <source>%1, and it uses “%2”</source>
        <translation>%1, und es verwendet „%2“</translation>
    </message>
    <message>
        <source>you are a watcher in this room, and an owner has to let you edit</source>
        <translation>Sie sind in diesem Raum Zuschauer, und ein Besitzer muss Ihnen das Bearbeiten erlauben</translation>
    </message>
    <message>
        <source>an owner has removed you from this room</source>
        <translation>ein Besitzer hat Sie aus diesem Raum entfernt</translation>
    </message>
    <message>
        <source>only an owner of the room can do that</source>
        <translation>das kann nur ein Besitzer des Raums</translation>
    </message>
    <message>
        <source>in this room everyone takes back only their own steps, and that one is by %1</source>
        <translation>in diesem Raum nimmt jeder nur eigene Schritte zurück, und dieser ist von %1</translation>
    </message>
    <message>
        <source>a room holds at most %L1 decisions of its owners; share the scene as a new room</source>
        <translation>ein Raum fasst höchstens %L1 Entscheidungen seiner Besitzer; teilen Sie die Szene als neuen Raum</translation>
    </message>
    <message>
        <source>a room needs an owner, so name another one first</source>
        <translation>ein Raum braucht einen Besitzer, ernennen Sie also zuerst einen anderen</translation>
    </message>
    <message>
        <source>another owner has changed the room&apos;s rules meanwhile</source>
        <translation>ein anderer Besitzer hat inzwischen die Regeln des Raums geändert</translation>
    </message>
    <message>
        <source>the room is looking at an old step, and you may not take back the later ones</source>
        <translation>der Raum zeigt einen alten Schritt, und Sie dürfen die späteren nicht zurücknehmen</translation>
    </message>
    <message>
        <source>a reply&apos;s id needs from 1 to %1 characters</source>
        <translation>die ID einer Antwort braucht 1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>a person&apos;s id, which is 16 hexadecimal digits</source>
        <translation>die ID einer Person, also 16 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>a time such as &quot;2026-03-01T09:30:00Z&quot;</source>
        <translation>eine Zeit wie &quot;2026-03-01T09:30:00Z&quot;</translation>
    </message>
    <message>
        <source>only an object of the scene itself can be locked, and no part of an instance</source>
        <translation>sperren lässt sich nur ein Objekt der Szene selbst, kein Teil einer Instanz</translation>
    </message>
    <message>
        <source>you cannot remove yourself</source>
        <translation>Sie können sich nicht selbst entfernen</translation>
    </message>
    <message>
        <source>an owner had changed the room&apos;s rules, and they do not allow it</source>
        <translation>ein Besitzer hatte die Regeln des Raums geändert, und sie erlauben es nicht</translation>
    </message>
    <message>
        <source>an owner is presenting</source>
        <translation>ein Besitzer präsentiert gerade</translation>
    </message>
    <message>
        <source>An owner has removed you from this room.</source>
        <translation>Ein Besitzer hat Sie aus diesem Raum entfernt.</translation>
    </message>
    <message>
        <source>Play the History</source>
        <translation>Verlauf abspielen</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>Mark Changes in the Viewport</source>
        <translation>Änderungen in der 3D-Ansicht markieren</translation>
    </message>
    <message numerus="yes">
        <source>Took back what %1 did to %Ln object(s).</source>
        <translation>
            <numerusform>Zurückgenommen, was %1 an %Ln Objekt getan hat.</numerusform>
            <numerusform>Zurückgenommen, was %1 an %Ln Objekten getan hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing by %1 is left to take back.</source>
        <translation>Von %1 ist nichts mehr zurückzunehmen.</translation>
    </message>
    <message>
        <source>This makes %1 a watcher, and takes back all that they have done in this room, as one step. Everyone else&apos;s work stays, and what %1 deleted or undid comes back.</source>
        <translation>Das macht %1 zum Zuschauer und nimmt in einem Schritt alles zurück, was diese Person im Raum getan hat. Die Arbeit aller anderen bleibt, und was %1 gelöscht oder rückgängig gemacht hat, kommt zurück.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>%1 keeps a copy of the scene, and can change nothing here any more.</source>
        <translation>%1 behält eine Kopie der Szene und kann hier nichts mehr ändern.</translation>
    </message>
    <message>
        <source>%1 keeps a copy of the scene, and sees nothing new. The room gets a new link. Everyone who is here follows by themselves, and anyone who is away has to be let in again.</source>
        <translation>%1 behält eine Kopie der Szene und sieht nichts Neues. Der Raum erhält einen neuen Link. Alle Anwesenden folgen von selbst, und wer abwesend ist, muss neu eingelassen werden.</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rules of the Room</source>
        <translation>Regeln des Raums</translation>
    </message>
    <message>
        <source>Newcomers Start as Watchers</source>
        <translation>Neue beginnen als Zuschauer</translation>
    </message>
    <message>
        <source>Watchers May Leave Notes</source>
        <translation>Zuschauer dürfen Notizen hinterlassen</translation>
    </message>
    <message>
        <source>Everyone Undoes Only Their Own Steps</source>
        <translation>Jeder macht nur eigene Schritte rückgängig</translation>
    </message>
    <message>
        <source>Everyone&apos;s Roles…</source>
        <translation>Rollen aller Personen…</translation>
    </message>
    <message>
        <source>Who May Change This…</source>
        <translation>Wer darf das ändern…</translation>
    </message>
    <message>
        <source>Stop Them and Take Back Their Work…</source>
        <translation>Stoppen und Arbeit zurücknehmen…</translation>
    </message>
    <message>
        <source>Remove from the Room…</source>
        <translation>Aus dem Raum entfernen…</translation>
    </message>
    <message>
        <source>Take Back All by %1 from This Step On</source>
        <translation>Alles von %1 ab diesem Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Take Back All by %1 After This Step</source>
        <translation>Alles von %1 nach diesem Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>As an owner, %1 can change anyone&apos;s role, yours too, and remove anyone.</source>
        <translation>Als Besitzer kann %1 jede Rolle ändern, auch Ihre, und jeden entfernen.</translation>
    </message>
    <message>
        <source>Make Owner</source>
        <translation>Zum Besitzer machen</translation>
    </message>
    <message>
        <source>Everyone&apos;s Roles</source>
        <translation>Rollen aller Personen</translation>
    </message>
    <message>
        <source>All who have been in this room. A role stays with a person when they come back. Someone who was removed also needs the room&apos;s new link.</source>
        <translation>Alle, die schon in diesem Raum waren. Eine Rolle bleibt, wenn die Person wiederkommt. Wer entfernt wurde, braucht außerdem den neuen Link des Raums.</translation>
    </message>
    <message>
        <source>Who May Change “%1”?</source>
        <translation>Wer darf „%1“ ändern?</translation>
    </message>
    <message numerus="yes">
        <source>Who May Change These %n Objects?</source>
        <translation>
            <numerusform>Wer darf dieses %n Objekt ändern?</numerusform>
            <numerusform>Wer darf diese %n Objekte ändern?</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock holds all that lies inside, and the materials and prefabs that are used there. Others can still pin notes to it.</source>
        <translation>Die Sperre gilt für alles darin und für die dort verwendeten Materialien und Prefabs. Andere können weiterhin Notizen anheften.</translation>
    </message>
    <message>
        <source>Anyone who may edit</source>
        <translation>Alle, die bearbeiten dürfen</translation>
    </message>
    <message>
        <source>Only owners</source>
        <translation>Nur Besitzer</translation>
    </message>
    <message>
        <source>%1 and owners</source>
        <translation>%1 und Besitzer</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Wer</translation>
    </message>
    <message>
        <source>The link is copied. Anyone who has it can watch the scene.</source>
        <translation>Der Link ist kopiert. Wer ihn hat, kann die Szene ansehen.</translation>
    </message>
    <message>
        <source>Only its author can change what a note says. You can reply to it.</source>
        <translation>Nur wer eine Notiz geschrieben hat, kann ihren Text ändern. Sie können darauf antworten.</translation>
    </message>
    <message>
        <source>Edit the Reply</source>
        <translation>Antwort bearbeiten</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s)</source>
        <translation>
            <numerusform>%n Antwort</numerusform>
            <numerusform>%n Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>An owner has to let you edit, so nothing was changed.</source>
        <translation>Ein Besitzer muss Ihnen das Bearbeiten erlauben, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Ask to Edit</source>
        <translation>Um Bearbeiten bitten</translation>
    </message>
    <message>
        <source>%1 took back what %2 did.</source>
        <translation>%1 hat zurückgenommen, was %2 getan hat.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Editor</source>
        <comment>a role</comment>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Removed</source>
        <comment>a role</comment>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <extracomment>A date, in the format of Qt&apos;s QDate. A locale&apos;s short form may have only two digits of the year.</extracomment>
        <translation>ddd, d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a day and a time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: new reply %2</source>
        <translation>%1: neue Antwort %2</translation>
    </message>
    <message>
        <source>%1: deleted reply %2</source>
        <translation>%1: gelöschte Antwort %2</translation>
    </message>
    <message>
        <source>the key of a note</source>
        <translation>den Schlüssel einer Notiz</translation>
    </message>
    <message>
        <source>Become the owner of the room, if this peer is the first to enter it.</source>
        <translation>Besitzer des Raums werden, wenn dieser Peer ihn als Erster betritt.</translation>
    </message>
    <message>
        <source>A watcher cannot become the owner of a room. Leave out --own or --watch.</source>
        <translation>Ein Zuschauer kann nicht Besitzer eines Raums werden. Lassen Sie --own oder --watch weg.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) keep their value as an ordinary property.</source>
        <translation>
            <numerusform>%Ln Objekt behält seinen Wert als freie Eigenschaft.</numerusform>
            <numerusform>%Ln Objekte behalten ihren Wert als freie Eigenschaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>an anchor is made by putting an object under a part</source>
        <translation>ein Anker entsteht, wenn ein Objekt unter ein Teil gehängt wird</translation>
    </message>
    <message>
        <source>its objects form a cycle: one lies under itself</source>
        <translation>die Objekte bilden einen Zyklus: Eines liegt unter sich selbst</translation>
    </message>
    <message>
        <source>its objects are nested more than %1 deep</source>
        <translation>die Objekte sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>an object&apos;s extras are left out: %1</source>
        <translation>die Extras eines Objekts werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>object %1 has two parents, or is part of a cycle</source>
        <translation>Objekt %1 hat zwei Eltern oder ist Teil eines Zyklus</translation>
    </message>
    <message>
        <source>it has more than %1 objects and instances</source>
        <translation>es sind mehr als %1 Objekte und Instanzen</translation>
    </message>
    <message>
        <source>the object &quot;%1&quot;: %2</source>
        <translation>das Objekt „%1“: %2</translation>
    </message>
    <message>
        <source>other programs keep changing it</source>
        <translation>andere Programme ändern die Datei ständig</translation>
    </message>
    <message>
        <source>%1 is in use by another copy of Diorama.</source>
        <translation>%1 wird von einem anderen laufenden Diorama verwendet.</translation>
    </message>
    <message>
        <source>an object of kind &quot;%1&quot; has no &quot;%2&quot;</source>
        <translation>ein Objekt der Art „%1“ hat kein „%2“</translation>
    </message>
    <message>
        <source>the key of an object, or null</source>
        <translation>den Schlüssel eines Objekts oder null</translation>
    </message>
    <message>
        <source>objects are nested more than %1 deep</source>
        <translation>Objekte sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>a scene holds at most %L1 objects</source>
        <translation>eine Szene fasst höchstens %L1 Objekte</translation>
    </message>
    <message>
        <source>the others could not follow to a new link while you are offline</source>
        <translation>ohne Verbindung könnten die anderen nicht zu einem neuen Link folgen</translation>
    </message>
    <message>
        <source>This room already has %1 people editing, which is as many as it can hold. You are editing alone until someone leaves.</source>
        <translation>In diesem Raum arbeiten schon %1 Personen, mehr fasst er nicht. Sie arbeiten allein, bis jemand geht.</translation>
    </message>
    <message>
        <source>This room has probably moved to a new link, as it does when an owner removes someone. Ask an owner for that link. Your work is kept.</source>
        <translation>Dieser Raum hat wahrscheinlich einen neuen Link, wie immer, wenn ein Besitzer jemanden entfernt. Bitten Sie einen Besitzer um diesen Link. Ihre Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>the autosave would take more than %1 GiB</source>
        <translation>die automatische Sicherung bräuchte mehr als %1 GiB</translation>
    </message>
    <message>
        <source>The end of this room&apos;s autosave was damaged, so the last changes in it are lost. All before them has been restored.</source>
        <translation>Das Ende der automatischen Sicherung dieses Raums war beschädigt, daher sind die letzten Änderungen darin verloren. Alles davor wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The autosave %1 is from a newer version of Diorama, and has been left as it is.</source>
        <translation>Die automatische Sicherung %1 stammt aus einer neueren Version von Diorama und bleibt unverändert.</translation>
    </message>
    <message>
        <source>An autosave of this room is damaged and cannot be restored. It has been kept as %1.</source>
        <translation>Eine automatische Sicherung dieses Raums ist beschädigt und lässt sich nicht wiederherstellen. Sie wurde als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The autosave %1 could not be merged, because %2. It has been left as it is.</source>
        <translation>Die automatische Sicherung %1 ließ sich nicht zusammenführen: %2. Sie bleibt unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) will lose the type “%1”. Values that were set stay, as ordinary properties.</source>
        <translation>
            <numerusform>%Ln Objekt verliert den Typ „%1“. Gesetzte Werte bleiben als freie Eigenschaften.</numerusform>
            <numerusform>%Ln Objekte verlieren den Typ „%1“. Gesetzte Werte bleiben als freie Eigenschaften.</numerusform>
        </translation>
    </message>
    <message>
        <source>Material&apos;s</source>
        <comment>in a narrow field</comment>
        <translation>Material</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <comment>in a narrow field</comment>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Install the newest graphics driver from the maker of this computer or of its graphics chip (Intel, AMD or NVIDIA), and start Diorama again. In a virtual machine, turn on 3D acceleration.</source>
        <translation>Installieren Sie den neuesten Grafiktreiber vom Hersteller dieses Computers oder seines Grafikchips (Intel, AMD oder NVIDIA), und starten Sie Diorama neu. Schalten Sie in einer virtuellen Maschine die 3D-Beschleunigung ein.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver (on Debian: libgl1-mesa-dri and libglx-mesa0), and restart the computer. If the graphics chip is too old, start Diorama with LIBGL_ALWAYS_SOFTWARE=1, which draws without it.</source>
        <translation>Installieren oder aktualisieren Sie den Grafiktreiber (unter Debian: libgl1-mesa-dri und libglx-mesa0), und starten Sie den Computer neu. Ist der Grafikchip zu alt, starten Sie Diorama mit LIBGL_ALWAYS_SOFTWARE=1; dann wird ohne ihn gezeichnet.</translation>
    </message>
    <message>
        <source>Diorama needs OpenGL 3.3 to draw the scene, and this computer does not offer it.</source>
        <translation>Diorama braucht OpenGL 3.3, um die Szene zu zeichnen, und dieser Computer bietet es nicht.</translation>
    </message>
    <message>
        <source>Drawing needs textures of %1 pixels a side, and the graphics driver allows %2.</source>
        <translation>Zum Zeichnen sind Texturen mit %1 Pixeln Seitenlänge nötig, der Grafiktreiber erlaubt aber nur %2.</translation>
    </message>
    <message>
        <source>A calculation has at most %1 characters.</source>
        <translation>Eine Rechnung hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Everyone has the same scene</source>
        <translation>Alle haben dieselbe Szene</translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation>Startbildschirm</translation>
    </message>
    <message>
        <source>Lighthouse Island</source>
        <translation>Leuchtturminsel</translation>
    </message>
    <message>
        <source>A small scene of shapes, prefabs and materials</source>
        <translation>Eine kleine Szene aus Formen, Prefabs und Materialien</translation>
    </message>
    <message>
        <source>Block-Out Building</source>
        <translation>Blockout-Gebäude</translation>
    </message>
    <message>
        <source>Rooms, stairs and doors to walk through</source>
        <translation>Begehbare Zimmer, Treppen und Türen</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Tal</translation>
    </message>
    <message>
        <source>Terrain with a road, a fence and a wood</source>
        <translation>Gelände mit Straße, Zaun und Wald</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>A playable level with enemies and a trigger</source>
        <translation>Ein spielbares Level mit Gegnern und einem Auslöser</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Schulklasse</translation>
    </message>
    <message>
        <source>A village with a plot for each pupil</source>
        <translation>Ein Dorf mit einem Grundstück für jedes Kind</translation>
    </message>
</context>
<context>
    <name>diorama::TextRow</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>diorama::TextureRow</name>
    <message>
        <source>Choose a picture, or drop one on the object</source>
        <translation>Wählen Sie ein Bild, oder ziehen Sie eines auf das Objekt</translation>
    </message>
    <message>
        <source>Remove Texture</source>
        <translation>Textur entfernen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Ein Bild auswählen</translation>
    </message>
    <message>
        <source>Remove the Picture: %1</source>
        <translation>Bild entfernen: %1</translation>
    </message>
</context>
<context>
    <name>diorama::Toast</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>diorama::ToolController</name>
    <message>
        <source>Move with the Mouse</source>
        <translation>Mit der Maus bewegen</translation>
    </message>
    <message>
        <source>Rotate with the Mouse</source>
        <translation>Mit der Maus drehen</translation>
    </message>
    <message>
        <source>Scale with the Mouse</source>
        <translation>Mit der Maus skalieren</translation>
    </message>
    <message>
        <source>Duplicate and Move</source>
        <translation>Duplizieren und bewegen</translation>
    </message>
</context>
<context>
    <name>diorama::TransferBar</name>
    <message>
        <source>Entering the room…</source>
        <translation>Raum wird betreten …</translation>
    </message>
    <message>
        <source>Receiving the scene: %1 of %2</source>
        <translation>Szene wird empfangen: %1 von %2</translation>
    </message>
    <message>
        <source>Sending your change: %1 of %2</source>
        <translation>Ihre Änderung wird gesendet: %1 von %2</translation>
    </message>
</context>
<context>
    <name>diorama::TypeFieldsRow</name>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Type its name, such as health, and press Enter.</source>
        <translation>Den Namen eingeben, etwa leben, und die Eingabetaste drücken.</translation>
    </message>
</context>
<context>
    <name>diorama::TypeList</name>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>unbenutzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>No types yet. A type, such as Enemy or Door, gives objects their values for the game. Make one with the plus.</source>
        <translation>Noch keine Typen. Ein Typ wie Gegner oder Tür gibt Objekten ihre Werte für das Spiel. Das Plus erstellt einen.</translation>
    </message>
    <message>
        <source>No type has that name.</source>
        <translation>Kein Typ hat diesen Namen.</translation>
    </message>
    <message>
        <source>Place a Marker</source>
        <translation>Marker platzieren</translation>
    </message>
    <message>
        <source>Place a Volume</source>
        <translation>Volumen platzieren</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>Der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Use Selection as Its Model</source>
        <translation>Auswahl als Modell verwenden</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select Objects That Use It</source>
        <translation>Objekte damit auswählen</translation>
    </message>
</context>
<context>
    <name>diorama::TypeListModel</name>
    <message>
        <source>Click: edit it in the inspector · Double-click: place one · Right-click: more</source>
        <translation>Klick: im Inspektor bearbeiten · Doppelklick: platzieren · Rechtsklick: mehr</translation>
    </message>
</context>
<context>
    <name>diorama::TypeModelRow</name>
    <message>
        <source>Its markers are drawn as this prefab. It is not exported with them.</source>
        <translation>Seine Marker werden als dieses Prefab gezeichnet. Es wird nicht mit ihnen exportiert.</translation>
    </message>
    <message>
        <source>Pick an Object as the Model</source>
        <translation>Ein Objekt als Modell wählen</translation>
    </message>
</context>
<context>
    <name>diorama::TypeRow</name>
    <message>
        <source>Edit the Type</source>
        <translation>Den Typ bearbeiten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>New Type…</source>
        <translation>Neuer Typ…</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>diorama::TypesPanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>New Type…</source>
        <translation>Neuer Typ…</translation>
    </message>
</context>
<context>
    <name>diorama::UnsealedChannel</name>
    <message>
        <source>The others in this room use a secret, and your link has none. Ask for the whole link, with its part after #.</source>
        <translation>Die anderen in diesem Raum verwenden ein Geheimnis, Ihr Link hat keines. Bitten Sie um den ganzen Link, mit dem Teil nach dem #.</translation>
    </message>
</context>
<context>
    <name>diorama::ValueEditor</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 Up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>diorama::ValuesRow</name>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>“%1” does not fit. It needs %2.</source>
        <translation>„%1“ passt nicht. Das Feld braucht %2.</translation>
    </message>
    <message>
        <source>Convert to “%1”</source>
        <translation>In „%1“ umwandeln</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>%1 umwandeln</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Es wurde nichts geändert: %1.</translation>
    </message>
</context>
<context>
    <name>diorama::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Your work is safe. The panels still work, and you can save and export.</source>
        <translation>Ihre Arbeit ist sicher. Die Seitenleisten funktionieren weiter, und Sie können speichern und exportieren.</translation>
    </message>
</context>
<context>
    <name>diorama::Workspace</name>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Es wurde nichts geändert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln instance(s) had changed that part. Undo brings those changes back, but a pasted copy does not get them.</source>
        <translation>
            <numerusform>%Ln Instanz hatte dieses Teil geändert. Rückgängig bringt die Änderungen zurück, eine eingefügte Kopie erhält sie aber nicht.</numerusform>
            <numerusform>%Ln Instanzen hatten dieses Teil geändert. Rückgängig bringt die Änderungen zurück, eine eingefügte Kopie erhält sie aber nicht.</numerusform>
        </translation>
    </message>
</context>
</TS>
