#include "ui/commands/room/RoomCommands.h"

#include "core/base/Text.h"
#include "core/document/KnownRooms.h"
#include "core/edit/rules/RoomRules.h"
#include "core/nearby/mdns/Network.h"
#include "ui/commands/file/Opening.h"
#include "ui/commands/room/JoinFlow.h"
#include "ui/dialogs/InvitationDialog.h"
#include "ui/workspace/Document.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace diorama {
namespace {

void copyInvitation(Document& document) {
    QGuiApplication::clipboard()->setText(document.connection().host().invitation());
    const auto& rules = document.session().model().rules;
    const QString ofLink = rules && rules->roleOf({}) == RoomRole::Watcher
                               ? Text::tr("The link is copied. Anyone who has it can watch the scene.")
                               : Text::tr("The link is copied. Anyone who has it can edit the scene.");
    document.workspace().notices().post(
        {document.connection().room().isLink()
             ? ofLink
             : Text::tr(
                   "The room's name is copied. It works on this computer; to reach others, host a room.")});
}

} // namespace

void showInvitation(Document& document, QWidget* window) {
    const RoomHost& host = document.connection().host();
    const bool isListed =
        document.workspace().actions().find("room.list")->isChecked() && !discoveryNetworks().isEmpty();
    auto* dialog = new InvitationDialog(
        host.roomForOthers(), host.isHostedHere() ? std::optional(addressesForGuests()) : std::nullopt,
        isListed, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &InvitationDialog::addressChosen, &chooseAddressForLinks);
    // Not modal, so that those who ask to come in can be admitted meanwhile.
    dialog->show();
    QObject::connect(&document, &Document::changed, dialog,
                     [&document, dialog, room = document.connection().room()] {
                         if (document.connection().room() != room) {
                             dialog->close();
                         }
                     });
}

void addRoomActions(Document& document, Saving& saving, Opening& opening, QWidget* window) {
    Actions& actions = document.workspace().actions();
    const MenuGroup entering{Menu::Room, 10};
    const MenuGroup present{Menu::Room, 20};
    const auto ask = [&document, &saving, window](Purpose purpose) {
        return [&document, &saving, window, purpose] { new JoinFlow(purpose, document, saving, window); };
    };
    const auto isReady = [&document] { return document.session().isReady(); };
    const auto isNamed = [&document] { return !document.connection().room().isPrivate(); };
    actions.add({"room.join", Text::tr("Join a Room…"), entering, "Ctrl+J", "join", ask(Purpose::Join)});
    actions.add({"room.host", Text::tr("Host a Room…"), entering, "Ctrl+Shift+H", "host", ask(Purpose::Host),
                 isReady});
    actions.add({"room.share", Text::tr("Share This Scene…"), entering, "Ctrl+Shift+J", "share",
                 ask(Purpose::Share), isReady});
    actions.add({"room.copyLink", Text::tr("Copy the Link"), present, "", "link",
                 [&document] { copyInvitation(document); }, isNamed});
    actions.add({"room.showLink", Text::tr("Show the Link…"), present, "", "",
                 [&document, window] { showInvitation(document, window); },
                 [&document] { return document.connection().host().isHosting(); }});
    actions.add({"room.reconnect", Text::tr("Reconnect"), present, "", "reset",
                 [&document] { document.connection().reconnect(); },
                 [&document] { return document.session().status().link == Link::Offline; }});
    actions.add({"room.leave", Text::tr("Leave with a Copy"), present, "", "",
                 [&opening] { opening.leaveRoom(); }, isNamed});
}

} // namespace diorama
