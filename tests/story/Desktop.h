// Real `diorama` programs on an X server of the test's own, used through the keyboard and the mouse.
#pragma once

#include "tests/support/Programs.h"

#include <QRect>

namespace diorama::test {

class Desktop {
public:
    Desktop();
    ~Desktop();

    /// Returns what xdotool prints.
    QString xdotool(const QStringList& arguments) const;
    QByteArray outputOf(const QString& tool, const QStringList& arguments) const;
    /// Its programs show their windows here.
    const Machine& attach(Machine& machine) const;

private:
    Machine m_own;
    Program m_server;
    QString m_display;
    std::optional<Program> m_windowManager;
};

class Window : public Program {
public:
    /// Returns once the window is there and has its scene.
    Window(const Desktop& desktop, Machine& machine, const QStringList& arguments);

    QString title() const;
    /// Waits for it; ` — Diorama` is left out.
    bool hasTitle(const QString& expected) const;

    /// Returns once it has that size.
    void place(QRect area) const;
    /// What is on the screen, as three bytes for each pixel.
    QByteArray picture() const;

    /// These first bring the window to the front. Keys are as xdotool spells them, with spaces between.
    void press(const QString& keys) const;
    void command(const QString& words) const;
    /// From the middle of the window, which a framed selection covers.
    void dragFromMiddle(QPoint by) const;
    /// The button stays down.
    void holdAndMove(QPoint from, QPoint to) const;
    void recolor(const QString& color) const;

    /// Waits for the dialog with this title, types the text, and presses the keys.
    void answer(const QString& dialog, const QString& text, const QString& keys = "Return") const;
    void join(const QString& room) const;
    /// Returns the bytes of the file.
    QByteArray saveAs(const QString& path) const;

private:
    void activate() const;
    void type(const QString& text, const QString& keys) const;

    const Desktop& m_desktop;
    QString m_id;
};

} // namespace diorama::test
