#include "ui/window/StartupOffers.h"

#include "core/base/Text.h"
#include "core/document/Baselines.h"
#include "core/document/KnownRooms.h"
#include "core/store/AssetPruning.h"
#include "ui/commands/file/Opening.h"
#include "ui/dialogs/Questions.h"
#include "ui/dialogs/StoredRoomsDialog.h"
#include "ui/workspace/Document.h"

#include <QLocale>

namespace diorama {

StartupOffers::StartupOffers(Document& document, Opening& opening, Banners& banners)
    : m_document(document), m_opening(opening), m_banners(banners) {
    m_jobs.run([] {
        pruneStoredRooms(QDateTime::currentDateTime());
        pruneBaselines(QDateTime::currentDateTime());
        pruneKnownHosts(QDateTime::currentDateTime());
        pruneAssets(QDateTime::currentDateTime());
    });
    document.workspace().actions().add(
        {"room.stored", Text::tr("Stored Rooms…"), {Menu::Room, 30}, "", "history", [this] {
             showStoredRooms();
         }});
    connect(&document, &Document::changed, this, &StartupOffers::follow);
}

void StartupOffers::follow() {
    if (!m_document.session().isReady()) {
        return;
    }
    const QString place = m_document.connection().room().toString() + u'\n' + m_document.file().path();
    if (std::exchange(m_place, place) != place) {
        offerRecovery();
        offerRejoining();
    }
}

void StartupOffers::offerRecovery() {
    m_jobs.run(storedRooms, [this](QList<StoredRoom> rooms) {
        m_banners.set("recovery", std::nullopt);
        // What has just been kept apart has a banner of its own.
        rooms.removeIf([this](const StoredRoom& room) {
            return !room.needsRecovery || m_document.connection().unmerged().hasKeptApart(room.file);
        });
        if (rooms.isEmpty()) {
            return;
        }
        const auto ofThisFile = std::ranges::find(rooms, m_document.file().path(), &StoredRoom::file);
        const StoredRoom room = ofThisFile == rooms.end() ? rooms.first() : *ofThisFile;
        const QString when = QLocale().toString(room.lastUsed.toLocalTime(), QLocale::ShortFormat);
        const Result<RoomAddress> address = RoomAddress::parse(room.address);
        const QString title = address && address->isLink() ? address->name() : titleOf(room);
        const auto decline = [this, room] {
            declineRecovery(room.storageName);
            offerRecovery();
        };
        m_banners.set("recovery",
                      Banner{Banner::Tone::Offer,
                             tr("Diorama was closed with unsaved work in “%1” (%2).").arg(title, when),
                             {{tr("Recover"), [this, room] { enter(room); }}, {tr("Dismiss"), decline}}});
    });
}

void StartupOffers::offerRejoining() {
    m_banners.set("rejoin", std::nullopt);
    const QString path = m_document.file().path();
    if (path.isEmpty() || !m_document.connection().room().isPrivate()) {
        return;
    }
    const QList<Baseline> baselines = baselinesOf(path);
    const auto last =
        std::ranges::find_if(baselines, [](const Baseline& one) { return !one.room.isPrivate(); });
    if (last == baselines.end()) {
        return;
    }
    const RoomAddress room = last->room;
    m_banners.set("rejoin",
                  Banner{Banner::Tone::Offer,
                         tr("%1 was saved from the room “%2”.").arg(m_document.file().name(), room.name()),
                         {{isFoundedHere(room) ? tr("Host Again") : tr("Rejoin"),
                           [this, room] { m_opening.rejoin(room); }},
                          {tr("Work Alone"), [this] { m_banners.set("rejoin", std::nullopt); }}}});
}

void StartupOffers::enter(const StoredRoom& room) {
    const auto address = RoomAddress::parse(room.address);
    if (!address) {
        tell(m_banners.window(), tr("The room cannot be entered"),
             tr("Its stored address cannot be read. A newer version of Diorama may have written it."));
    } else if (*address != m_document.connection().room()) {
        m_opening.enter({.room = *address});
    }
}

void StartupOffers::showStoredRooms() {
    StoredRoomsDialog dialog(m_banners.window());
    connect(&dialog, &StoredRoomsDialog::forgotten, this, [this](const StoredRoom& room) {
        forgetBaselines(room.storageName);
        RoomAddress::parse(room.address).map(removeKnownRoom);
        offerRecovery();
        offerRejoining();
    });
    if (dialog.exec() == QDialog::Accepted) {
        enter(dialog.chosen());
    }
}

} // namespace diorama
