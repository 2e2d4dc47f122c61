#include "core/edit/merge/JoinHistories.h"

namespace diorama {
namespace {

bool appendOffered(History& history, const Offer& offer, const Seen& known) {
    for (auto [entry, parentScene] : offer.steps) {
        const StepId id = entry.step->id;
        // Another member of the newcomer's side has brought it meanwhile.
        if (history.find(id) || (known.has(id) && !hasNamingNewTo(entry.namings, known))) {
            continue;
        }
        if (!offer.seen.has(id) || !history.contains(entry.parent) ||
            history.sceneAt(entry.parent) != parentScene) {
            return false;
        }
        entry.otherParent = history.contains(entry.otherParent) ? entry.otherParent : StepId();
        history.append(std::move(entry));
    }
    return true;
}

/// The room's steps follow the one that its file was saved from.
std::optional<History> withEarlierStart(const History& rooms, const Offer& offer, const Seen& known) {
    History history(offer.earlierStart->scene, rooms.cap());
    const StepId savedFrom = offer.earlierStart->savedFrom;
    if (!appendOffered(history, offer, known) || !history.contains(savedFrom) ||
        history.sceneAt(savedFrom) != rooms.sceneAt({})) {
        return std::nullopt;
    }
    const auto moved = [&](StepId id) { return id.isNull() ? savedFrom : id; };
    for (History::Entry entry : rooms.entries()) {
        if (history.find(entry.step->id)) {
            return std::nullopt;
        }
        entry.parent = moved(entry.parent);
        history.append(std::move(entry));
    }
    history.restorePosition({moved(rooms.current()), moved(rooms.head()), offer.position.redoAtStart});
    return history;
}

void annotate(History& history, const Offer::Annotation& annotation, const Seen& known, const Offer& offer,
              bool isRoomBehind) {
    const History::Entry* present = history.find(annotation.step);
    if (!present) {
        return;
    }
    History::Entry entry = *present;
    entry.setNamings(joinedNamings(entry.namings, known, annotation.namings, offer.seen));
    if (isRoomBehind || entry.redo.isNull()) {
        entry.redo = annotation.redo;
    }
    if (isRoomBehind || !entry.undoneBy) {
        entry.undoneBy = annotation.undoneBy;
    }
    history.replace(std::move(entry));
}

} // namespace

std::optional<History> joinedHistory(const Model& room, const Offer& offer) {
    const Seen known = offer.isUnrelated ? Seen() : room.seen;
    std::optional<History> history =
        offer.earlierStart ? withEarlierStart(room.history, offer, known) : room.history;
    if (!history || (!offer.earlierStart && !appendOffered(*history, offer, known))) {
        return std::nullopt;
    }
    const bool isRoomBehind = offer.seen.hasAll(room.seen);
    for (const Offer::Annotation& annotation : offer.annotations) {
        annotate(*history, annotation, known, offer, isRoomBehind);
    }
    for (const auto& [entry, parentScene] : offer.steps) {
        if (room.history.find(entry.step->id)) {
            annotate(*history, {entry.step->id, entry.redo, entry.namings, entry.undoneBy}, known, offer,
                     isRoomBehind);
        }
    }
    // A checkpoint that the offer takes for granted may have been pruned since.
    const auto isLost = [&](const Offer::Annotation& annotation) {
        return hasNamingNewTo(annotation.namings, known) && !history->find(annotation.step);
    };
    return std::ranges::any_of(offer.annotations, isLost) ? std::nullopt : history;
}

} // namespace diorama
