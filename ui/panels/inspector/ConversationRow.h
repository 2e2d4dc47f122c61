// A note's words and its replies, as the Notes panel shows them.
#pragma once

#include "ui/panels/inspector/FieldRow.h"
#include "ui/panels/notes/ConversationView.h"

namespace diorama {

class ConversationRow : public FieldRow {
public:
    explicit ConversationRow(Workspace& workspace)
        : FieldRow(workspace, Field::Text),
          m_view(new ConversationView(workspace, ConversationView::Height::Grows)) {
        spanLabel();
        hideReset();
        addEditor(m_view);
    }

private:
    bool present(const Nodes& /*samples*/) override {
        const Nodes notes = allNodes();
        return m_view->follow(notes.size() == 1 ? notes.first()->key : noKey);
    }

    ConversationView* m_view;
};

} // namespace diorama
