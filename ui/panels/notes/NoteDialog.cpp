#include "ui/panels/notes/NoteDialog.h"

#include "core/authoring/Replying.h"
#include "core/base/Text.h"
#include "core/geometry/RayCast.h"
#include "core/scene/Hierarchy.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/PastView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace diorama {
namespace {

/// A note is one paragraph, so Enter is left to the dialog.
class ParagraphEdit : public QPlainTextEdit {
    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter) {
            QPlainTextEdit::keyPressEvent(event);
            return;
        }
        // A dialog takes it only without Ctrl, which many press out of habit.
        event->setModifiers({});
        event->ignore();
    }
};

class NoteEditor : public DialogFrame {
public:
    using Keep = std::function<Result<>(const QString&)>;

    NoteEditor(const QString& heading, const QString& text, const QString& button, QWidget* window)
        : DialogFrame(heading, {}, window), m_text(new ParagraphEdit), m_problem(paragraph()) {
        setAttribute(Qt::WA_DeleteOnClose);
        m_text->setAccessibleName(labelOf(Field::Text));
        m_text->setPlaceholderText(Text::tr("What should the others know?"));
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(6 * fontMetrics().height());
        m_text->setPlainText(text);
        m_text->moveCursor(QTextCursor::End);
        setRole(m_problem, Role::Error);
        contents().addWidget(m_text);
        contents().addWidget(m_problem);
        addCancelButton();
        m_button = addDefaultButton(button);
        connect(m_text, &QPlainTextEdit::textChanged, this, &NoteEditor::checkText);
        checkText();
        m_text->setFocus();
    }

    void addOption(QWidget* option) { contents().insertWidget(1, option); }

    void ask(const Keep& keep) {
        connect(m_button, &QPushButton::clicked, this, [this, keep] {
            const Result<> kept = keep(text());
            kept ? accept() : complain(kept.error());
        });
        open();
    }

private:
    QString text() const { return m_text->toPlainText().simplified(); }

    void checkText() {
        const bool fits = text().size() <= maxTextLength;
        complain(fits ? QString()
                      : Text::tr("A note holds %L1 characters, and this has %L2.")
                            .arg(maxTextLength)
                            .arg(text().size()));
        m_button->setEnabled(fits && !text().isEmpty());
    }

    void complain(const QString& problem) {
        m_problem->setText(problem);
        m_problem->setVisible(!problem.isEmpty());
    }

    QPlainTextEdit* m_text;
    QLabel* m_problem;
    QPushButton* m_button = nullptr;
};

Result<> unlessWatching(bool isSubmitted) {
    return isSubmitted ? Result<>()
                       : failure(Text::tr("You are watching now, so the note cannot be written."));
}

std::optional<NoteMessage> messageOfNote(const Workspace& workspace, Key key, const QString& id) {
    const Node* note = workspace.shown().find(key, Kind::Note);
    const QList<NoteMessage> messages = note ? conversationOf(*note) : QList<NoteMessage>();
    const auto found = std::ranges::find(messages, id, &NoteMessage::id);
    return found == messages.end() ? std::nullopt : std::optional(*found);
}

} // namespace

void askForNote(Workspace& workspace, const NoteSpot& spot, QWidget* window) {
    if (workspace.pastView().isShowing() && !workspace.people().allowsEditing()) {
        return;
    }
    auto* sheet = new NoteEditor(Text::tr("Add a Note"), {}, Text::tr("Add"), window);
    auto* pin = new QCheckBox;
    sheet->addOption(pin);
    const Scene& scene = workspace.shown();
    if (const Node* node = scene.find(spot.node)) {
        const QString name =
            pin->fontMetrics().elidedText(displayName(*node).simplified(), Qt::ElideRight, 200);
        pin->setText(withoutMnemonics(Text::tr("Pin it to %1, so that it moves along").arg(name)));
        pin->setChecked(!isLocked(scene, node->key));
    } else {
        pin->hide();
    }
    sheet->ask([&workspace, spot, pin](const QString& text) {
        return unlessWatching(writeNote(workspace, {spot.place, pin->isChecked() ? spot.node : noKey}, text));
    });
}

void askToReword(Workspace& workspace, Key note, const QString& reply, QWidget* window) {
    const std::optional<NoteMessage> message = messageOfNote(workspace, note, reply);
    if (!message || !workspace.people().allowsNotes()) {
        return;
    }
    if (!mayReword(*message, workspace.shared().me())) {
        workspace.notices().post(
            {Text::tr("Only its author can change what a note says. You can reply to it.")});
        return;
    }
    auto* sheet = new NoteEditor(reply.isEmpty() ? Text::tr("Edit the Note") : Text::tr("Edit the Reply"),
                                 message->text, Text::tr("Save"), window);
    sheet->ask([&workspace, note, reply](const QString& text) -> Result<> {
        const std::optional<NoteMessage> present = messageOfNote(workspace, note, reply);
        if (!present) {
            return failure(Text::tr("The note has been deleted."));
        }
        const Result<Edit> edit = rewording(*workspace.shown().find(note), *present, text);
        if (!edit) {
            return failure(Text::tr("Nothing was changed: %1.").arg(edit.error()));
        }
        return unlessWatching(!workspace.submit(*edit).isNull());
    });
}

} // namespace diorama
