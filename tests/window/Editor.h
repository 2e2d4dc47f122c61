// A real main window in the test's own process, used as a person would use it.
#pragma once

#include "tests/support/Catch.h"
#include "tests/support/Programs.h"
#include "ui/window/MainWindow.h"

class QAbstractButton;

namespace diorama::test {

/// While it lives, no earlier test's rooms are stored. Declare it before any Editor.
class Home {
public:
    Home();
    ~Home();

    QString path(const QString& name) const { return m_machine.path(name); }
    /// Writes a scene of boxes with these names, keyed from 1, and returns its path.
    QString write(const QString& file, const QStringList& names) const;

private:
    Machine m_machine;
    QByteArray m_usualData;
    QObject m_translations;
};

/// `House(Door) Tree`, or why the file cannot be read.
QString outlineOfFile(const QString& path);
RoomAddress roomNamed(const QString& text);

/// Presses the visible button with this label, once there is one.
void press(QWidget& within, const QString& label);
/// All the text that its visible labels show.
QString wordsIn(const QWidget& widget);

/// What a person does with the dialog that `cause` brings up. Returns the words in it.
QString answer(const std::function<void()>& cause, const QString& button);
/// The same for a file dialog.
void choosePath(const std::function<void()>& cause, const QString& path);

class Editor : public MainWindow {
public:
    /// Each returns once the session is ready.
    explicit Editor(const Destination& destination = {}, const QString& name = "Ada");
    explicit Editor(const QString& file);

    /// For passing to `answer`, or calling.
    std::function<void()> action(const QString& id);
    void run(const QString& id) { action(id)(); }

    /// These return once the Edit has applied.
    void edit(const Edit& edit);
    void add(const QString& name);
    void rename(quint64 key, const QString& name);
    /// Returns once the file is written.
    void save();
    void saveAs(const QString& path);

    /// Opens Join, Share or Host, and fills it in.
    QWidget& submitRoom(const QString& actionId, const QString& room, int port = 0);

    /// These wait for it to be so.
    bool shows(const QString& outline);
    bool isIn(const QString& roomName, qsizetype members);
    QWidget& banner(const QString& name);
    QAbstractButton& onStartScreen(const QString& title);

    bool showsStartScreen() const;

    /// Once the file has been looked at.
    bool hasBanner(const QString& name);
};

} // namespace diorama::test
