#include "ui/panels/library/LibraryWords.h"

#include "core/library/KitScales.h"

#include <QLocale>

#include <cmath>

namespace diorama {

QString LibraryWords::describe(const LibraryEntry& entry) {
    const Findings& findings = entry.findings;
    QStringList lines{QFileInfo(entry.path).fileName(), entry.folder};
    if (findings.error.isEmpty()) {
        QStringList lengths;
        const std::optional<KitScale> kit = isSceneFile(entry.path) ? std::nullopt : kitScaleOf(entry.path);
        for (double length : findings.size) {
            length *= kit ? kit->scale : 1;
            lengths.append(length < 100 ? QLocale().toString(std::round(length * 1e4) / 1e4, 'g', 3)
                                        : QLocale().toString(length, 'f', 0));
        }
        const QString size = lengths.join(" × ");
        lines.append(kit ? tr("%1 m, at a scale of %2").arg(size, QLocale().toString(kit->scale, 'g', 6))
                     : entry.statesItsSpace() ? tr("%1 m").arg(size)
                                              : size);
        lines.append(tr("%Ln triangle(s)", nullptr, int(std::min<qint64>(findings.triangles, INT_MAX))) +
                     " · " + QLocale().formattedDataSize(entry.bytes, 1, QLocale::DataSizeSIFormat));
    }
    return (lines << obstacle(entry)).join(u'\n').trimmed();
}

QString LibraryWords::obstacle(const LibraryEntry& entry) {
    if (entry.isAway) {
        return tr("%1 cannot be reached. Is its drive plugged in?").arg(entry.name());
    }
    const QString& error = entry.findings.error;
    return error.isEmpty() ? QString() : tr("%1 cannot be read: %2").arg(entry.name(), error);
}

QString LibraryWords::progress(const LibraryView& view, bool isComplete) {
    const LibraryStatus& status = view.status;
    if (!isComplete) {
        return status.done < status.total ? tr("Scanning %L1 of %L2…").arg(status.done + 1).arg(status.total)
                                          : tr("Looking for models…");
    }
    QStringList parts{tr("%Ln model(s)", nullptr, int(status.models))};
    if (status.broken > 0) {
        parts.append(tr("%Ln broken", nullptr, int(status.broken)));
    }
    if (const auto away = std::ranges::count_if(status.folders, &LibraryFolder::isAway); away > 0) {
        parts.append(tr("%n folder(s) out of reach", nullptr, int(away)));
    }
    if (status.isFull) {
        parts.append(tr("no room for more"));
    }
    return parts.join(" · ");
}

QString LibraryWords::role(LibraryRoleState standing) {
    if (standing.role != LibraryRoleState::Role::Keeper) {
        return standing.role == LibraryRoleState::Role::Reader ? tr("Another window scans the folders")
                                                               : QString();
    }
    if (standing.takeover == LibraryRoleState::Takeover::None) {
        return tr("This window scans the folders");
    }
    return standing.takeover == LibraryRoleState::Takeover::KeeperGone
               ? tr("This window scans the folders, since the last one closed")
               : tr("This window scans the folders, since the last one was hidden");
}

} // namespace diorama
