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
        <source>You are editing alone, and your work is merged when the link is back. %1</source>
        <translation>Sie arbeiten allein; sobald die Verbindung wieder steht, wird Ihre Arbeit zusammengeführt. %1</translation>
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
        <source>The scene stands still until the link is back. %1</source>
        <translation>Die Szene steht still, bis die Verbindung wieder da ist. %1</translation>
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
        <source>holding up a turn</source>
        <translation>hält eine Runde auf</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Round trip: %L1 ms</source>
        <translation>Umlaufzeit: %L1 ms</translation>
    </message>
    <message>
        <source>Click: go to their view · Arrow or double-click: follow</source>
        <translation>Klick: zu dieser Ansicht · Pfeil oder Doppelklick: folgen</translation>
    </message>
    <message>
        <source>Does not show where they look</source>
        <translation>Zeigt die eigene Ansicht nicht</translation>
    </message>
</context>
<context>
    <name>diorama::ChangeList</name>
    <message>
        <source>Changes since the last save</source>
        <translation>Änderungen seit dem letzten Speichern</translation>
    </message>
    <message>
        <source>Nothing has changed since the last save.</source>
        <translation>Seit dem letzten Speichern hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Put Back as Saved</source>
        <translation>Auf Gespeichertes zurücksetzen</translation>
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
        <source>not set</source>
        <translation>nicht gesetzt</translation>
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
        <source>Model&apos;s own</source>
        <translation>Wie im Modell</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one like #cc8844.</source>
        <translation>„%1“ ist keine Farbe. Schreiben Sie eine wie #cc8844.</translation>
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
        <source>Go to This Step</source>
        <translation>Zu diesem Schritt gehen</translation>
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
        <source>Export Without Them</source>
        <translation>Ohne sie exportieren</translation>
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
        <source>Take Over Indexing from Hidden Windows</source>
        <translation>Indexierung von verborgenen Fenstern übernehmen</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexierung</translation>
    </message>
    <message>
        <source>One window, the keeper, indexes the library for all the others. If it closes, or is hidden or frozen for 2 seconds, another takes over.</source>
        <translation>Ein Fenster, der Verwalter, indexiert die Bibliothek für alle anderen. Wird es geschlossen oder ist es 2 Sekunden verborgen oder eingefroren, übernimmt ein anderes.</translation>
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
        <source>Indexing %L1 of %L2…</source>
        <translation>Indexiere %L1 von %L2 …</translation>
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
        <source>Reader: another window indexes</source>
        <translation>Leser: ein anderes Fenster indexiert</translation>
    </message>
    <message>
        <source>Keeper: this window indexes</source>
        <translation>Verwalter: dieses Fenster indexiert</translation>
    </message>
    <message>
        <source>Keeper, since the last one closed</source>
        <translation>Verwalter, da der letzte geschlossen wurde</translation>
    </message>
    <message>
        <source>Keeper, since the last one was hidden</source>
        <translation>Verwalter, da der letzte verborgen war</translation>
    </message>
    <message>
        <source>%1 m, at a scale of %2</source>
        <translation>%1 m, im Maßstab %2</translation>
    </message>
</context>
<context>
    <name>diorama::LocalChannel</name>
    <message>
        <source>Cannot open a room on this machine: %1</source>
        <translation>Auf diesem Computer lässt sich kein Raum öffnen: %1</translation>
    </message>
    <message>
        <source>The folder in which this computer&apos;s rooms meet was removed.</source>
        <translation>Der Ordner, über den sich die Räume dieses Computers verbinden, wurde entfernt.</translation>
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
        <source>Multicast is blocked on this computer, probably by its firewall, so no room can be found. Ask the host for a link.</source>
        <translation>Multicast ist auf diesem Computer gesperrt, wohl durch die Firewall, daher lässt sich kein Raum finden. Bitten Sie den Gastgeber um einen Link.</translation>
    </message>
    <message>
        <source>Nothing on this network answers, so it may block multicast. If someone is hosting a room, ask them for a link.</source>
        <translation>In diesem Netzwerk antwortet nichts; vielleicht sperrt es Multicast. Wenn jemand einen Raum hostet, bitten Sie um den Link.</translation>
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
        <source>Model&apos;s own</source>
        <translation>Wie im Modell</translation>
    </message>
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
        <source>Nothing has that name.</source>
        <translation>Nichts trägt diesen Namen.</translation>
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
    <message numerus="yes">
        <source>This computer keeps the scene and history of each room that you have left. One that has no unsaved work is forgotten after %n day(s).</source>
        <translation>
            <numerusform>Dieser Computer bewahrt Szene und Verlauf jedes Raums auf, den Sie verlassen haben. Ein Raum ohne ungespeicherte Arbeit wird nach %n Tag vergessen.</numerusform>
            <numerusform>Dieser Computer bewahrt Szene und Verlauf jedes Raums auf, den Sie verlassen haben. Ein Raum ohne ungespeicherte Arbeit wird nach %n Tagen vergessen.</numerusform>
        </translation>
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
        <source>It has work that is not in any file. Unless another member has it, it is lost.</source>
        <translation>Er enthält Arbeit, die in keiner Datei steht. Wenn kein anderes Mitglied sie hat, geht sie verloren.</translation>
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
        <source>its nodes are nested more than %1 deep</source>
        <translation>die Knoten sind tiefer als %1 verschachtelt</translation>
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
        <source>a node&apos;s extras are left out: %1</source>
        <translation>die Extras eines Knotens werden ausgelassen: %1</translation>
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
        <source>node %1 has two parents, or is part of a cycle</source>
        <translation>Knoten %1 hat zwei Eltern oder ist Teil eines Zyklus</translation>
    </message>
    <message>
        <source>its nodes form a cycle: one lies under itself</source>
        <translation>die Knoten bilden einen Zyklus: Einer liegt unter sich selbst</translation>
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
        <source>the node &quot;%1&quot;: %2</source>
        <translation>der Knoten „%1“: %2</translation>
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
        <source>%1 is locked by another instance.</source>
        <translation>%1 ist von einer anderen Instanz gesperrt.</translation>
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
        <source>the key of a node, or null</source>
        <translation>den Schlüssel eines Knotens oder null</translation>
    </message>
    <message>
        <source>a finite box whose &quot;min&quot; is not above its &quot;max&quot;</source>
        <translation>einen endlichen Quader, dessen „min“ nicht über „max“ liegt</translation>
    </message>
    <message>
        <source>a node of kind &quot;%1&quot; has no &quot;%2&quot;</source>
        <translation>ein Knoten der Art „%1“ hat kein „%2“</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>einen anderen Typ</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep</source>
        <translation>Knoten sind tiefer als %1 verschachtelt</translation>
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
        <source>a scene holds at most %L1 nodes</source>
        <translation>eine Szene fasst höchstens %L1 Knoten</translation>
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
        <source>This room already has %1 members, which is as many as it can hold. You are editing alone until someone leaves.</source>
        <translation>Dieser Raum hat schon %1 Mitglieder, mehr fasst er nicht. Sie arbeiten allein, bis jemand geht.</translation>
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
        <source>The end of this room&apos;s journal was damaged, so the last Edits in it are lost. All before them has been restored.</source>
        <translation>Das Ende des Journals dieses Raums war beschädigt, daher sind die letzten Änderungen darin verloren. Alles davor wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The journal %1 is from a newer version of Diorama, and has been left as it is.</source>
        <translation>Das Journal %1 stammt aus einer neueren Version von Diorama und bleibt unverändert.</translation>
    </message>
    <message>
        <source>A journal of this room is damaged and cannot be restored. It has been kept as %1.</source>
        <translation>Ein Journal dieses Raums ist beschädigt und lässt sich nicht wiederherstellen. Es wurde als %1 aufbewahrt.</translation>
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
        <source>A sum has at most %1 characters.</source>
        <translation>Eine Rechnung hat höchstens %1 Zeichen.</translation>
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
        <source>Looking through %1</source>
        <translation>Blick durch %1</translation>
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
        <source>Drawing needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa&apos;s software renderer (on Debian: libgl1-mesa-dri and libglx-mesa0).</source>
        <translation>Zum Zeichnen ist OpenGL 3.3 nötig, das diese Anzeige nicht bietet. Aktualisieren Sie den Grafiktreiber, oder installieren Sie den Software-Renderer von Mesa (unter Debian: libgl1-mesa-dri und libglx-mesa0).</translation>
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
        <source>Checked equal: everyone has the same scene</source>
        <translation>Geprüft: Alle haben dieselbe Szene</translation>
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
        <source>Open the Example</source>
        <translation>Beispiel öffnen</translation>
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
        <source>Light and Camera Markers</source>
        <translation>Markierungen für Lichter und Kameras</translation>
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
        <source>The scene was not exported</source>
        <translation>Die Szene wurde nicht exportiert</translation>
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
        <source>Click: place %1 · R: turn 90° · Ctrl: snap · Esc: stop</source>
        <translation>Klick: %1 setzen · R: um 90° drehen · Strg: einrasten · Esc: beenden</translation>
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
        <source>only &quot;properties&quot; has entries</source>
        <translation>nur &quot;properties&quot; hat Einträge</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>%1: property &quot;%2&quot; is %3 in the room, and was %4 here</source>
        <translation>%1: Eigenschaft „%2“ ist im Raum %3 und war hier %4</translation>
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
        <source>The journal %1 could not be merged, because %2. It has been left as it is.</source>
        <translation>Das Journal %1 ließ sich nicht zusammenführen: %2. Es bleibt unverändert.</translation>
    </message>
    <message>
        <source>the journal would take more than %1 GiB</source>
        <translation>das Journal bräuchte mehr als %1 GiB</translation>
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
        <source>%1: property &quot;%2&quot; is %3 here, and %4 in the file</source>
        <translation>%1: Eigenschaft „%2“ ist hier %3 und in der Datei %4</translation>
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
        <source>Drawing needs textures of %1 pixels a side, and the graphics driver allows %2. Update it, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Zum Zeichnen sind Texturen mit %1 Pixeln Kantenlänge nötig, der Grafiktreiber erlaubt aber nur %2. Aktualisieren Sie ihn, oder starten Sie Diorama mit LIBGL_ALWAYS_SOFTWARE=1.</translation>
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
        <source>it has more than %1 nodes and instances</source>
        <translation>es sind mehr als %1 Knoten und Instanzen</translation>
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
        <source>Sending your edit: %1 of %2</source>
        <translation>Ihre Änderung wird gesendet: %1 von %2</translation>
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
    <name>diorama::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>3D-Ansicht</translation>
    </message>
</context>
</TS>
