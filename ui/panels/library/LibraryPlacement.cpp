#include "ui/panels/library/LibraryPlacement.h"

#include "core/import/ImportPlacement.h"
#include "core/library/KitScales.h"
#include "ui/import_export/Importing.h"
#include "ui/import_export/ReadingFiles.h"
#include "ui/panels/library/LibraryWords.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/stamp/StampTool.h"

#include <QPointer>

namespace diorama {

LibraryPlacement::LibraryPlacement(ImportExportContext& context, ToolController& tools)
    : m_context(context), m_tools(tools) {
    connect(&tools, &ToolController::toolEnded, this, [this] { setStamped({}); });
}

void LibraryPlacement::add(const LibraryEntry& entry) {
    if (checkUsable(entry)) {
        importFiles(m_context, {entry.path});
    }
}

void LibraryPlacement::stamp(const LibraryEntry& entry) {
    const bool wasStamped = entry.path == m_stamped.path;
    m_tools.resetTool();
    m_wanted.clear();
    if (!wasStamped && checkUsable(entry)) {
        beginStamp(entry);
    }
}

void LibraryPlacement::renewStamp() {
    if (const LibraryEntry entry = m_stamped; !entry.path.isEmpty()) {
        m_tools.resetTool();
        beginStamp(entry);
    }
}

void LibraryPlacement::beginStamp(const LibraryEntry& entry) {
    const QString& path = entry.path;
    m_wanted = path;
    const bool isAsked = !entry.statesItsSpace() && !kitScaleOf(path);
    const QString kind = QFileInfo(path).path() + u'/' + entry.format();
    const auto begin = [self = QPointer(this), entry, kind, isAsked](const ImportedFiles& models) {
        // Another may have been picked while this one was read.
        if (self && self->m_wanted == entry.path && isMaterialFile(*models[0])) {
            self->add(entry);
        } else if (self && self->m_wanted == entry.path) {
            if (isAsked) {
                self->m_spaces.insert(kind, models[0]->source.space);
            }
            self->m_tools.setTool(std::make_unique<StampTool>(self->m_context.workspace, *models[0]));
            self->setStamped(entry);
        }
    };
    if (isAsked && m_spaces.contains(kind)) {
        readModels(m_context, {{path, m_spaces[kind]}}, begin);
    } else {
        readNewModels(m_context, {path}, begin);
    }
}

bool LibraryPlacement::checkUsable(const LibraryEntry& entry) const {
    const QString obstacle = LibraryWords::obstacle(entry);
    if (!obstacle.isEmpty()) {
        m_context.workspace.notices().post({obstacle});
    }
    return obstacle.isEmpty();
}

void LibraryPlacement::setStamped(const LibraryEntry& entry) {
    m_stamped = entry;
    emit picked(entry.path);
}

} // namespace diorama
