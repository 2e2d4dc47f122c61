// Tells when something in some folders has come, gone or been written. QFileSystemWatcher would miss a file
// that is written over in place, unless it watched every file.
#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace diorama {

class FolderWatch {
public:
    explicit FolderWatch(std::function<void()> changed);
    ~FolderWatch();

    /// Not its subfolders, nor hidden names in it. False if the system watches no more.
    bool add(const QString& folder);
    /// Stops watching the folders that have not been added again since the last call.
    void dropOthers();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace diorama
