#include "ui/panels/notes/NoteModel.h"

namespace diorama {

NoteModel::NoteModel(const Scene& scene) {
    follow(difference({}, scene));
}

bool NoteModel::follow(const Patch& patch) {
    bool hasNews = false;
    for (const Change& change : patch) {
        if (change.after && change.after->kind == Kind::Note) {
            m_notes.insert(change.key(), change.after);
            hasNews = true;
        } else {
            hasNews |= m_notes.remove(change.key());
        }
    }
    return hasNews;
}

void NoteModel::catchUp() {
    reflow([this] {
        const auto isDone = [](const NodeRef& note) { return note->get<bool>(Field::Done); };
        m_rows = m_notes.values();
        m_doneCount = std::ranges::count_if(m_rows, isDone);
        if (!m_showsDone) {
            m_rows.removeIf(isDone);
        }
        std::ranges::sort(m_rows, [](const NodeRef& one, const NodeRef& other) {
            // The shorter first puts `Note 9` before `Note 10`.
            if (one->name.size() != other->name.size()) {
                return one->name.size() < other->name.size();
            }
            return one->name == other->name ? one->key < other->key : one->name < other->name;
        });
        return m_rows.size();
    });
}

int NoteModel::rowOfId(RowId id) const {
    const auto found = std::ranges::find(m_rows, Key{id.first}, &Node::key);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

} // namespace diorama
