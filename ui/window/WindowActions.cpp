#include "ui/window/WindowActions.h"

#include "core/base/Text.h"
#include "core/document/Preferences.h"
#include "ui/commands/ToolDialogs.h"
#include "ui/commands/file/NewInstance.h"
#include "ui/commands/file/Opening.h"
#include "ui/commands/file/Saving.h"
#include "ui/commands/file/SavingPicture.h"
#include "ui/commands/room/JoinFlow.h"
#include "ui/dialogs/HelpDialogs.h"
#include "ui/panels/palette/CommandPalette.h"
#include "ui/window/LanguageMenu.h"
#include "ui/window/Menus.h"
#include "ui/window/StartupOffers.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Document.h"

#include <QClipboard>
#include <QCursor>
#include <QGuiApplication>

namespace diorama {
namespace {

void addFileActions(Actions& actions, const WindowParts& parts) {
    const MenuGroup opening{Menu::File, 10};
    const MenuGroup saving{Menu::File, 20};
    const auto isReady = [parts] { return parts.document.session().isReady(); };
    actions.add(
        {"file.new", Text::tr("New"), opening, "Ctrl+N", "new", [parts] { parts.opening.enter({}); }});
    actions.add(
        {"file.open", Text::tr("Open…"), opening, "Ctrl+O", "open", [parts] { parts.opening.chooseFile(); }});
    actions.add({"file.example", Text::tr("Open the Example"), opening, "", "",
                 [parts] { parts.opening.openExample(); }});
    actions.add(
        {"file.save", Text::tr("Save"), saving, "Ctrl+S", "save", [parts] { parts.saving.save(); }, isReady});
    actions.add({"file.saveAs", Text::tr("Save As…"), saving, "Ctrl+Shift+S", "",
                 [parts] { parts.saving.saveAs(); }, isReady});
    actions.add({"file.picture", Text::tr("Save a Picture…"), {Menu::File, 60}, "F12", "picture", [parts] {
                     savePicture(parts.document, parts.window);
                 }});
    actions.add({"file.close", Text::tr("Close Window"), {Menu::File, 90}, "Ctrl+W; Ctrl+Q", "", [parts] {
                     parts.window->close();
                 }});
}

void copyInvitation(Document& document) {
    QGuiApplication::clipboard()->setText(document.connection().invitation());
    document.workspace().notices().post(
        {document.connection().room().isLink()
             ? Text::tr("The link is copied. Anyone who has it can edit the scene.")
             : Text::tr(
                   "The room's name is copied. It works on this computer; to reach others, host a room.")});
}

void addRoomActions(Actions& actions, const WindowParts& parts) {
    const MenuGroup entering{Menu::Room, 10};
    const MenuGroup present{Menu::Room, 20};
    Document* document = &parts.document;
    const auto ask = [parts](Purpose purpose) {
        return [=] { new JoinFlow(purpose, parts.document, parts.saving, parts.window); };
    };
    const auto isReady = [document] { return document->session().isReady(); };
    const auto isNamed = [document] { return !document->connection().room().isPrivate(); };
    actions.add({"room.join", Text::tr("Join a Room…"), entering, "Ctrl+J", "join", ask(Purpose::Join)});
    actions.add({"room.host", Text::tr("Host a Room…"), entering, "Ctrl+Shift+H", "host", ask(Purpose::Host),
                 isReady});
    actions.add({"room.share", Text::tr("Share This Scene…"), entering, "Ctrl+Shift+J", "share",
                 ask(Purpose::Share), isReady});
    actions.add({"room.copyLink", Text::tr("Copy the Link"), present, "", "link",
                 [document] { copyInvitation(*document); }, isNamed});
    actions.add({"room.reconnect", Text::tr("Reconnect"), present, "", "reset",
                 [document] { document->connection().reconnect(); },
                 [document] { return document->session().status().link == Link::Offline; }});
    actions.add({"room.leave", Text::tr("Leave with a Copy"), present, "", "",
                 [parts] { parts.opening.leaveRoom(); }, isNamed});
    actions.add({"room.stored", Text::tr("Stored Rooms…"), {Menu::Room, 30}, "", "history", [parts] {
                     parts.offers.showStoredRooms();
                 }});
}

void addToolActions(Workspace& workspace, QWidget* window) {
    Actions& actions = workspace.actions();
    addSelectionAction(
        workspace,
        {"object.array", Text::tr("Array…"), {Menu::Object, 34}, "", "array", [&workspace, window] {
             askForArray(workspace, window);
         }});
    actions.add(
        {"tool.snapSteps", Text::tr("Snap Steps…"), {Menu::Tools, 40}, "", "settings", [&workspace, window] {
             askForSnapSteps(workspace, window);
         }});
    actions.add({"tool.addMenu",
                 Text::tr("Add Menu at the Pointer"),
                 {Menu::Tools, 50},
                 "Shift+A",
                 "add",
                 [&actions, window] { popUpMenu(Menu::Add, actions, QCursor::pos(), window); }});
    auto* palette = new CommandPalette(actions, window);
    actions.add({"help.palette",
                 Text::tr("Find a Command…"),
                 {Menu::Help, 10},
                 "Ctrl+K; Ctrl+Shift+P; F3",
                 "search",
                 [palette] { palette->open(); }});
}

void addAppearanceActions(Actions& actions, const WindowParts& parts) {
    QWidget* window = parts.window;
    actions.add({"window.new", Text::tr("New Window"), {Menu::Window, 10}, "Ctrl+Shift+N", "window", [parts] {
                     const Session& session = parts.document.session();
                     startInstance(parts.window, session.me().name, {}, session.room());
                 }});
    actions.add({.id = "window.fullScreen",
                 .text = Text::tr("Full Screen"),
                 .group = {Menu::Window, 30},
                 .shortcuts = "F11",
                 .run = [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); },
                 .isChecked = [window] { return window->isFullScreen(); }});
    const auto addTheme = [&](const QString& name, const QString& text, Theme theme) {
        actions.add({.id = "theme." + name,
                     .text = text,
                     .group = {Menu::Window, 40},
                     .run =
                         [=] {
                             preferences().setValue("theme", name);
                             applyTheme(theme);
                         },
                     .isChecked = [theme] { return presentTheme() == theme; }});
    };
    addTheme("dark", Text::tr("Dark Theme"), Theme::Dark);
    addTheme("light", Text::tr("Light Theme"), Theme::Light);
    actions.add({"help.shortcuts", Text::tr("Shortcuts"), {Menu::Help, 11}, "F1", "", [&actions, window] {
                     showShortcuts(actions, window);
                 }});
    actions.add({"help.about", Text::tr("About Diorama"), {Menu::Help, 20}, "", "info", [window] {
                     showAbout(window);
                 }});
}

} // namespace

void addWindowActions(const WindowParts& parts) {
    Workspace& workspace = parts.document.workspace();
    addFileActions(workspace.actions(), parts);
    addRoomActions(workspace.actions(), parts);
    addToolActions(workspace, parts.window);
    addAppearanceActions(workspace.actions(), parts);
    addLanguageActions(parts);
}

Theme preferredTheme() {
    return preferences().value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

} // namespace diorama
