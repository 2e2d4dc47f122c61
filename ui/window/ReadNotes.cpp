#include "ui/window/ReadNotes.h"

#include "ui/window/MemoryFiles.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/notes/ReadMarks.h"

#include <QJsonArray>

namespace diorama {
namespace {

constexpr char readNotesFolder[] = "read";

} // namespace

ReadNotes::ReadNotes(Workspace& workspace) : m_workspace(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(2));
    m_pause.callOnTimeout(this, &ReadNotes::store);
    connect(&workspace.readMarks(), &ReadMarks::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::modelSwapped, this, [this] {
        if (m_pause.isActive()) {
            store();
        }
        recall();
    });
    recall();
}

ReadNotes::~ReadNotes() {
    if (m_pause.isActive()) {
        store();
    }
}

void ReadNotes::recall() {
    m_name = m_workspace.shared().me().name;
    QList<Digest> marks;
    for (const auto& mark : readMemoryFile(readNotesFolder, m_name).value("marks").toArray()) {
        marks.append(fromHex<Digest>(mark.toString()).value_or(Digest{}));
    }
    m_workspace.readMarks().add(marks);
    m_pause.stop();
}

void ReadNotes::store() {
    // Another window may have added some.
    recall();
    QJsonArray marks;
    for (Digest mark : m_workspace.readMarks().marks()) {
        marks.append(toHex(mark));
    }
    writeMemoryFile(readNotesFolder, m_name, {{"marks", marks}});
}

} // namespace diorama
