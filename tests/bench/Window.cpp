// A real main window, and what working in it costs.
#include "core/base/EventLoopThread.h"
#include "core/evaluate/WorldTransform.h"
#include "core/session/Session.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "ui/panels/history/StepModel.h"
#include "ui/panels/outliner/OutlinerPanel.h"
#include "ui/viewport/Viewport.h"
#include "ui/window/MainWindow.h"
#include "ui/workspace/Picker.h"

#include <QLineEdit>

namespace diorama::bench {
namespace {

constexpr int floodPerSecond = 5000;
constexpr int floodSeconds = 3;

Place moving(int key, int to) {
    return {{{.key = Key(key), .position = glm::vec3(to % 41, 2, 0)}}};
}

/// Another member, who moves nodes as fast as `floodPerSecond`.
struct Flooder {
    Flooder(const RoomAddress& room, int offset) : session({room, {PersonId{2}, "Flood"}}) {
        QObject::connect(&session, &Session::ready, &timer, [this] {
            timer.start(2);
            start = now() + 1000;
        });
        timer.callOnTimeout([this, offset] {
            const double due = std::min((now() - start) / 1000, double(floodSeconds)) * floodPerSecond;
            for (; sent < due; ++sent) {
                session.submit(moving(int(sent * 7919LL % session.model().scene.size()) + 1, sent + offset));
            }
        });
    }

    Session session;
    QTimer timer;
    double start = 0;
    int sent = 0;
};

class Window : public MainWindow {
public:
    explicit Window(const Destination& destination = {}) : MainWindow(destination, "Ada") {
        resize(1600, 900);
        show();
        waitUntil([&] { return session().isReady() && m_viewport.framesDrawn() > 0; });
    }

    void open(const QString& file) {
        settle();
        const double empty = residentMegabytes();
        report("open, to the first picture", timeOf([&] {
                   opening().open(file);
                   waitUntil([&] { return !m_workspace.scene().isEmpty(); });
                   awaitFrame();
               }));
        settle();
        m_workspace.picker().nodeAt({});
        report("memory, beyond an empty editor", residentMegabytes() - empty, "MB");
    }

    void measureSmallWork() {
        m_viewport.hide();
        int count = 0;
        report("one Edit",
               medianOf(15, [&] { return costOf([&] { m_workspace.submit(moving(++count, 1)); }); }));
        report("undo", medianOf(15, [&] { return costOf([&] { run("edit.undo"); }); }));
        report("click to pick", medianOf(15, [&] {
                   return costOf([&] {
                       const QPointF pixel =
                           m_workspace.view()
                               .camera()
                               .project(worldMatrix(m_workspace.scene(), Key(++count * 20))[3])
                               .value();
                       Picker& picker = m_workspace.picker();
                       m_workspace.selection().set({picker.wholeOf(picker.nodeAt(pixel))});
                   });
               }));
    }

    void measureLargeWork() {
        const auto reportEach = [&](const QString& what, const Work& work, const Work& back) {
            report(what, medianOf(3, [&] {
                       const double cost = costOf(work);
                       costOf(back);
                       return cost;
                   }));
        };
        const Work deselect = [&] { m_workspace.selection().clear(); };
        Picker& picker = m_workspace.picker();
        auto* search = findChild<OutlinerPanel*>()->findChild<QLineEdit*>();
        reportEach(
            "select all", [&] { run("select.all"); }, deselect);
        reportEach(
            "box select, of the whole view",
            [&] { m_workspace.selection().set(picker.wholesOf(picker.nodesIn(area()))); }, deselect);
        reportEach(
            "outliner search", [&] { search->setText("crate 7"); }, [&] { search->clear(); });

        QList<Key> some;
        for (int key = 1; key <= std::min<qsizetype>(10'000, m_workspace.scene().size()); ++key) {
            some.append(Key(key));
        }
        const Work restore = [&] {
            costOf([&] { run("edit.undo"); });
            m_workspace.selection().set(some);
        };
        costOf([&] { m_workspace.selection().set(some); });
        reportEach(
            QString("duplicate %1").arg(some.size()), [&] { run("edit.duplicate"); }, restore);
        reportEach(
            QString("delete %1").arg(some.size()), [&] { run("edit.delete"); }, restore);
        costOf(deselect);
    }

    void measureSaving() {
        costOf([&] { m_workspace.submit(moving(1, 7)); });
        const Work save = [&] {
            run("file.save");
            waitUntil([&] { return !document().connection().isModified(); });
        };
        report("longest stall while it saves", m_meter.longestStallIn([&] { report("save", timeOf(save)); }));
    }

    void measureFlood(bool draws) {
        m_viewport.setVisible(draws);
        draws ? settle() : rest(500);
        int heard = 0;
        const QObject listener;
        connect(&m_workspace, &Workspace::settled, &listener, [&] { ++heard; });
        const EventLoopThread<Flooder> flooder(session().room(), int(draws));
        waitUntil([&] { return heard > 0; });
        report(QString("longest stall at 5,000 Edits a second, %1")
                   .arg(draws ? "with drawing" : "outside drawing"),
               m_meter.longestStallIn(
                   [&] { waitUntil([&] { return heard >= floodPerSecond * floodSeconds; }); }));
    }

    /// Without painting, which costs the same for any history.
    void measureFullHistory() {
        Model model = m_workspace.model();
        for (int count = 1; model.history.size() < model.history.cap().steps; ++count) {
            diorama::update(model, {.id = {PeerId{3}, quint64(count)},
                                    .author = {PersonId{3}, "Cy"},
                                    .edit = moving(count % int(model.scene.size()) + 1, count / 7),
                                    .time = WallTime{1'800'000'000 + count * 60}});
        }
        StepModel steps;
        const auto reportListing = [&](const QString& what, const StepFilter& filter) {
            report(what, medianOf(5, [&] { return timeOf([&] { steps.show(model, filter); }); }));
        };
        reportListing("list a full history", {});
        reportListing("list one object's steps in it", {.objects = TracedObjects(model.scene, {Key{1}})});
    }

    void measureOwnChange() {
        int count = 0;
        report("one's own change is drawn after", medianOf(15, [&] {
                   settle();
                   const double start = now();
                   const Place place = moving(1, ++count);
                   m_workspace.submit(place);
                   awaitFrame();
                   const double drawn = now() - start;
                   if (m_workspace.previews().scene().find(Key{1})->transform.position !=
                       place.placements[0].position) {
                       qFatal("The next frame did not show the change.");
                   }
                   waitUntil([&] { return session().waitingCount() == 0; });
                   return drawn;
               }));
    }

private:
    Session& session() { return document().session(); }
    QRectF area() const { return {{}, m_workspace.view().camera().size()}; }
    void run(const QString& id) { m_workspace.actions().find(id)->trigger(); }
    void settle() {
        waitUntil([&] { return m_viewport.isSettled(); });
    }
    void awaitFrame() {
        waitUntil([&, before = m_viewport.counts().samples] { return m_viewport.counts().samples > before; });
    }
    double costOf(const Work& work) {
        return m_meter.costOf(work, [&] { return session().waitingCount() == 0; });
    }

    MeteredApplication& m_meter = MeteredApplication::instance();
    Workspace& m_workspace = document().workspace();
    Viewport& m_viewport = *findChild<Viewport*>();
};

} // namespace

void measureWindow(double launchedAt, const QString& sceneFile) {
    Window window;
    report("start to the first picture, empty", now() - launchedAt * 1000);
    window.open(sceneFile);
    window.measureSmallWork();
    window.measureLargeWork();
    window.measureSaving();
    window.measureFlood(false);
    window.measureFlood(true);
    window.measureFullHistory();
}

void measureOwnChange(const QString& link) {
    Window({.room = RoomAddress::parse(link).value()}).measureOwnChange();
}

} // namespace diorama::bench
