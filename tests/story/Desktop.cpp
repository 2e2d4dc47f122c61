#include "tests/story/Desktop.h"

#include "tests/support/Catch.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace diorama::test {

Desktop::Desktop()
    : m_server(QStandardPaths::findExecutable("Xvfb"),
               {"-displayfd", "1", "-screen", "0", "1200x800x24", "-nolisten", "tcp", "-noreset"}) {
    REQUIRE(eventually([&] { return m_server.canReadLine(); }));
    m_display = u':' + QString::fromLatin1(m_server.readLine().trimmed());
    attach(m_own);
    m_windowManager.emplace(QStandardPaths::findExecutable("openbox"), QStringList(), &m_own);
    // A window that comes while openbox is still starting may never be shown. So it must first obey a
    // request.
    REQUIRE(eventually([&] {
        xdotool({"set_num_desktops", "3"});
        return xdotool({"get_num_desktops"}) == "3";
    }));
}

Desktop::~Desktop() {
    // So that it removes its socket.
    m_server.stop();
}

QString Desktop::xdotool(const QStringList& arguments) const {
    return QString::fromUtf8(outputOf("xdotool", arguments)).trimmed();
}

QByteArray Desktop::outputOf(const QString& tool, const QStringList& arguments) const {
    Program program(QStandardPaths::findExecutable(tool), arguments, &m_own);
    program.result();
    return program.readAllStandardOutput();
}

const Machine& Desktop::attach(Machine& machine) const {
    machine.environment.insert("DISPLAY", m_display);
    machine.environment.insert("QT_QPA_PLATFORM", "xcb");
    for (const char* name :
         {"WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR"}) {
        machine.environment.remove(name);
    }
    return machine;
}

Window::Window(const Desktop& desktop, Machine& machine, const QStringList& arguments)
    : Program("diorama", arguments, &desktop.attach(machine)), m_desktop(desktop) {
    const bool isShown = eventually([&] {
        m_id = desktop.xdotool({"search", "--all", "--onlyvisible", "--pid", QString::number(processId()),
                                "--name", " Diorama$"});
        return !m_id.isEmpty() && !title().startsWith("Opening") && !title().startsWith("Joining");
    });
    CAPTURE(errors());
    REQUIRE(isShown);
}

QString Window::title() const {
    return m_desktop.xdotool({"getwindowname", m_id}).remove(" — Diorama");
}

bool Window::hasTitle(const QString& expected) const {
    const bool hasIt = eventually([&] { return title() == expected; });
    UNSCOPED_INFO("the title is " << title().toStdString());
    return hasIt;
}

void Window::place(QRect area) const {
    const QString width = QString::number(area.width());
    const QString height = QString::number(area.height());
    REQUIRE(eventually([&] {
        m_desktop.xdotool({"windowsize", m_id, width, height, "windowmove", m_id, QString::number(area.x()),
                           QString::number(area.y())});
        return m_desktop.xdotool({"getwindowgeometry", m_id}).endsWith(width + u'x' + height);
    }));
}

QByteArray Window::picture() const {
    return m_desktop.outputOf("import", {"-silent", "-window", m_id, "-depth", "8", "rgb:-"});
}

void Window::activate() const {
    REQUIRE(eventually([&] {
        return m_desktop.xdotool({"windowactivate", m_id, "getwindowfocus"}) == m_id;
    }));
}

void Window::type(const QString& text, const QString& keys) const {
    m_desktop.xdotool({"type", "--delay", "2", "--", text});
    m_desktop.xdotool(QStringList{"key"} + keys.split(u' '));
}

void Window::press(const QString& keys) const {
    activate();
    m_desktop.xdotool(QStringList{"key"} + keys.split(u' '));
}

void Window::command(const QString& words) const {
    // Only popups, which have no frame. A search finds nothing if a window closes meanwhile, and the main
    // window would then be taken for the new one.
    const auto shownWindows = [&] {
        return m_desktop
            .xdotool({"search", "--maxdepth", "1", "--onlyvisible", "--pid", QString::number(processId())})
            .split(u'\n');
    };
    const QStringList before = shownWindows();
    QString palette;
    press("ctrl+k");
    REQUIRE(eventually([&] {
        const QStringList shown = shownWindows();
        const auto added =
            std::ranges::find_if(shown, [&](const QString& id) { return !before.contains(id); });
        palette = added == shown.end() ? QString() : *added;
        return !palette.isEmpty();
    }));
    type(words, "Return");
    // A shortcut that is sent before the palette lets go of the keyboard is lost.
    REQUIRE(eventually([&] { return !shownWindows().contains(palette); }));
}

void Window::dragFromMiddle(QPoint by) const {
    activate();
    const QStringList size = m_desktop.xdotool({"getwindowgeometry", m_id}).section(u' ', -1).split(u'x');
    REQUIRE(size.size() == 2);
    const QPoint middle(size[0].toInt() / 2, size[1].toInt() / 2);
    holdAndMove(middle, middle + by);
    m_desktop.xdotool({"mouseup", "1"});
}

void Window::holdAndMove(QPoint from, QPoint to) const {
    const auto moveTo = [&](QPoint point) {
        return QStringList{"mousemove", "--window", m_id, QString::number(point.x()),
                           QString::number(point.y())};
    };
    m_desktop.xdotool(moveTo(from) + QStringList{"mousedown", "1"} + moveTo((from + to) / 2) + moveTo(to));
}

void Window::recolor(const QString& color) const {
    // From the name, past two boxes, the transform, the size, the cut, collision, type, material and swatch.
    press("alt+2" + QString(" Tab").repeated(22));
    type(color, "Return alt+0");
}

void Window::answer(const QString& dialog, const QString& text, const QString& keys) const {
    CAPTURE(dialog);
    REQUIRE(eventually([&] {
        return m_desktop.xdotool({"getwindowfocus", "getwindowname"}).startsWith(dialog);
    }));
    type(text, keys);
}

void Window::join(const QString& room) const {
    press("ctrl+j");
    answer("Join a Room", room);
}

QByteArray Window::saveAs(const QString& path) const {
    press("ctrl+shift+s");
    answer("Save As", "", "ctrl+a");
    type(path, "Return");
    REQUIRE(eventually([&] { return title().startsWith(QFileInfo(path).fileName()); }));
    QFile file(path);
    REQUIRE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

} // namespace diorama::test
