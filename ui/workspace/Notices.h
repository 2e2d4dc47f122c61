// What one window tells its person, and asks them. The window decides how each is shown.
#pragma once

#include <QObject>

#include <functional>

namespace diorama {

/// Said in passing, never in a dialog. Plain text, with users' names in it.
struct QuietNotice {
    QString text;
    /// The label of a button, if there is something to offer.
    QString actionText;
    std::function<void()> action;
};

class Notices : public QObject {
    Q_OBJECT

public:
    /// Asks a question, in plain text, whose answers are `yes` and Cancel.
    using Confirm = std::function<bool(const QString& question, const QString& yes)>;

    void post(const QuietNotice& notice) { emit posted(notice); }

    /// What the mouse and keys do just now.
    const QString& hint() const { return m_hint; }
    void setHint(const QString& hint);

    /// Until the window sets one, the answer is yes.
    void setConfirm(Confirm confirm) { m_confirm = std::move(confirm); }
    bool confirm(const QString& question, const QString& yes) const;

signals:
    void posted(const diorama::QuietNotice& notice);
    void hintChanged();

private:
    QString m_hint;
    Confirm m_confirm;
};

} // namespace diorama
