#include "ui/library/Picking.h"

#include "ui/library/LibraryWords.h"
#include "ui/tools/ToolController.h"
#include "ui/transfer/Importing.h"
#include "ui/transfer/Reading.h"

#include <QPointer>

namespace diorama {

Picking::Picking(TransferContext& context, ToolController& tools) : m_context(context), m_tools(tools) {
    connect(&tools, &ToolController::stampingEnded, this, [this] { setStamped({}); });
}

void Picking::add(const LibraryEntry& entry) {
    if (checkUsable(entry)) {
        importFiles(m_context, {entry.path});
    }
}

void Picking::stamp(const LibraryEntry& entry) {
    const QString path = entry.path;
    const bool wasStamped = path == m_stamped;
    m_tools.stopStamping();
    m_wanted.clear();
    if (wasStamped || !checkUsable(entry)) {
        return;
    }
    m_wanted = path;
    const QString kind = QFileInfo(path).path() + u'/' + suffixOf(path);
    const auto begin = [self = QPointer(this), path, kind](const ReadModels& models) {
        // Another may have been picked while this one was read.
        if (self && self->m_wanted == path) {
            self->m_spaces.insert(kind, models[0]->source.space);
            self->m_tools.startStamping(*models[0]);
            self->setStamped(path);
        }
    };
    m_spaces.contains(kind) ? readModels(m_context, {{path, m_spaces[kind]}}, begin)
                            : readNewModels(m_context, {path}, begin);
}

bool Picking::checkUsable(const LibraryEntry& entry) const {
    const QString obstacle = LibraryWords::obstacle(entry);
    if (!obstacle.isEmpty()) {
        m_context.workspace.notify({obstacle});
    }
    return obstacle.isEmpty();
}

void Picking::setStamped(const QString& path) {
    m_stamped = path;
    emit picked(path);
}

} // namespace diorama
