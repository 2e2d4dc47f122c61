#include "core/document/UnmergedWork.h"

#include "core/edit/merge/MakeOffer.h"
#include "core/edit/rules/Reunion.h"
#include "core/store/StoredRooms.h"

namespace diorama {
namespace {

std::optional<StoredRoom> storedRoomOf(const MergeReport& report) {
    const QList<StoredRoom> rooms = storedRooms();
    const auto found = std::ranges::find(rooms, report.recoveryFile, &StoredRoom::file);
    return found == rooms.end() || report.recoveryFile.isEmpty() ? std::nullopt : std::optional(*found);
}

} // namespace

UnmergedWork::UnmergedWork(Session& session) : m_session(session) {
    connect(&session, &Session::merged, this, &UnmergedWork::note);
    connect(&session, &Session::settled, this, &UnmergedWork::finishCombining);
}

void UnmergedWork::note(const MergeReport& report) {
    if (report.failure.isEmpty()) {
        return;
    }
    m_reports.append(report);
    m_keptApart.append(report.recoveryFile);
    emit keptApart();
    emit changed();
}

std::optional<RoomAddress> UnmergedWork::room() const {
    const std::optional<StoredRoom> stored = storedRoomOf(m_reports.value(0));
    const auto address = RoomAddress::parse(stored ? stored->address : QString());
    return address ? std::optional(*address) : std::nullopt;
}

void UnmergedWork::combine() {
    if (const auto project = m_reports.value(0).otherProject; project && m_combining.isNull()) {
        const Model& room = m_session.draft();
        const bool isGuest = m_session.role() && m_session.role() != RoomRole::Owner;
        const Model brought =
            isGuest ? withAuthorsVouchedFor(*project, room, {{}, m_session.me()}) : *project;
        m_combining = m_session.submit(offerToCombine(brought, room));
    }
}

void UnmergedWork::finishCombining(const Outcome& outcome) {
    if (m_combining.isNull() || outcome.id != m_combining) {
        return;
    }
    m_combining = {};
    if (outcome.effect != Outcome::Effect::Refused) {
        if (const std::optional<StoredRoom> stored = storedRoomOf(m_reports.first())) {
            declineRecovery(stored->storageName);
        }
        dismiss();
    }
}

void UnmergedWork::dismiss() {
    if (m_combining.isNull()) {
        m_reports = m_reports.mid(1);
        emit changed();
    }
}

} // namespace diorama
