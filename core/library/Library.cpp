#include "core/library/Library.h"

#include "core/base/Ids.h"
#include "core/library/election/Candidate.h"
#include "core/library/index/FolderList.h"
#include "core/os/UserFolders.h"

#include <QSettings>

namespace diorama {

bool takesOverFromHiddenKeeper() {
    return userSettings("library").value("takeOverFromHidden", true).toBool();
}

void setTakesOverFromHiddenKeeper(bool takesOver) {
    userSettings("library").setValue("takeOverFromHidden", takesOver);
}

Library::Library()
    : m_candidate(std::make_unique<EventLoopThread<Candidate>>([this](const LibraryView& view) {
          m_callQueue.post([this, view] {
              m_view = view;
              emit changed();
          });
      })) {}

Library::~Library() = default;

void Library::setVisibility(Visibility visibility) {
    m_candidate->post([visibility](Candidate& candidate) { candidate.setVisibility(visibility); });
}

Result<> Library::addFolder(const QString& path) {
    return folderToList(path).map(
        [this](const QString& folder) { ask(LibraryRequest::Kind::AddFolder, folder); });
}

void Library::ask(LibraryRequest::Kind kind, const QString& path) {
    ++m_asked;
    m_candidate->post([request = LibraryRequest{randomBits(), kind, path}](Candidate& candidate) {
        candidate.ask(request);
    });
}

} // namespace diorama
