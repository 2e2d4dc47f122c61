// This person's work that could not be merged into the room, and what they can do about it.
#pragma once

#include "core/session/Session.h"

namespace diorama {

class UnmergedWork : public QObject {
    Q_OBJECT

public:
    explicit UnmergedWork(Session& session);

    /// The failed merges that have not been dealt with. The next three are about the first of these.
    const QList<MergeReport>& reports() const { return m_reports; }
    /// The private room in which it is stored with its history, unless a window has entered that.
    std::optional<RoomAddress> room() const;
    /// Adds another project to the room's, in one step. It stays stored too.
    void combine();
    /// It stays stored, and is offered as a recovery in the next window.
    void dismiss();

    /// Whether that is the recovery file of work which this session could not merge, dismissed or not.
    bool hasKeptApart(const QString& file) const { return !file.isEmpty() && m_keptApart.contains(file); }

signals:
    /// Another merge has failed. `changed` follows.
    void keptApart();
    void changed();

private:
    void note(const MergeReport& report);
    void finishCombining(const Outcome& outcome);

    Session& m_session;
    QList<MergeReport> m_reports;
    QStringList m_keptApart;
    /// The Edit that `combine` waits for.
    EditId m_combining;
};

} // namespace diorama
