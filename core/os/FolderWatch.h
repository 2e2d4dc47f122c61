// Tells when something in some folders has come, gone or been written. QFileSystemWatcher would miss a file
// that is written over in place, unless it watched every file.
#pragma once

#include "core/os/Descriptor.h"

#include <QSet>
#include <QSocketNotifier>

#include <functional>

namespace diorama {

class FolderWatch {
public:
    explicit FolderWatch(std::function<void()> changed);

    /// Not its subfolders, nor hidden names in it. False if the system watches no more.
    bool add(const QString& folder);
    /// Stops watching the folders that have not been added again since the last call.
    void dropOthers();

private:
    void read();

    std::function<void()> m_changed;
    Descriptor m_events;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QSet<int> m_earlier;
    QSet<int> m_added;
};

} // namespace diorama
