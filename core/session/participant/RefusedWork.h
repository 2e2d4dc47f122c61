// One's own work that the room took away because its rules changed under one's hands: Edits that were on
// their way, and steps that an owner's return overruled. It is stored apart before the journal hears that it
// is gone.
#pragma once

#include "core/session/participant/OwnWork.h"

namespace diorama {

class RefusedWork {
public:
    RefusedWork(Background background, OwnWork::KeepApart keepApart)
        : m_background(std::move(background)), m_keepApart(std::move(keepApart)) {}

    /// For one's own Edit that was refused. `apart` is the Model that was last kept apart, if any was, which
    /// the Edit may have been worked out from.
    void noteRefused(Submission submission, const Outcome& outcome, const Model& room, const Model* apart);
    /// For anyone's JoinRules.
    void noteOverruling(const Outcome& outcome, const Model& room, PersonId me);

    /// Whether nothing waits to be stored.
    bool isSafe() const { return m_unstored.isEmpty() && m_storing == 0; }
    bool isStoring() const { return m_storing > 0; }
    /// Starts to store what has been noted.
    void store();
    std::optional<OwnMerge> takeReport();

private:
    const Background m_background;
    const OwnWork::KeepApart m_keepApart;

    /// With the refused Edits applied, under the rules that their author knew.
    std::optional<Model> m_own;
    std::shared_ptr<const RoomRules> m_madeUnder;
    QList<OwnMerge> m_unstored;
    /// Whether the last of those is of `m_own`.
    bool m_isOwnUnstored = false;
    int m_storing = 0;
    QList<OwnMerge> m_reports;
};

} // namespace diorama
