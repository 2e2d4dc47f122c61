#include "core/store/SceneFile.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "tests/bench/Scenes.h"
#include "ui/viewport/OpenGl.h"
#include "ui/widgets/theme/Theme.h"

int main(int argc, char** argv) {
    using namespace diorama;
    using namespace diorama::bench;
    QCoreApplication::setApplicationName("diorama");
    prepareOpenGl();
    QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
    const MeteredApplication application(argc, argv);
    applyTheme(Theme::Dark);

    const QStringList words = QCoreApplication::arguments().mid(1);
    const QString what = words.value(0);
    if (what == "write") {
        return writeSceneFile(words.value(1), crates(words.value(2).toInt(), words.value(3).toInt())) ? 0 : 1;
    }
    if (what == "window") {
        measureWindow(words.value(1).toDouble(), words.value(2));
    } else if (what == "own-change") {
        measureOwnChange(words.value(1));
    } else if (what == "drawing") {
        measureDrawing(words.value(1).toInt());
    } else if (what == "lamps") {
        measureLamps(words.value(1).toInt());
    } else if (what == "markers") {
        measureMarkers(words.value(1).toInt());
    } else if (what == "town") {
        measureTown(words.value(1));
    } else if (what == "walking") {
        measureWalking(words.value(1));
    } else if (what == "prefabs") {
        measurePrefabs();
    } else if (what == "problems") {
        measureProblems(words.value(1).toInt());
    } else if (what == "library") {
        measureLibrary();
    } else if (what == "solids") {
        measureSolids();
    } else if (what == "land") {
        measureLand(words.value(1).toInt());
    } else {
        qCritical("./dev bench runs this.");
        return 2;
    }
    return 0;
}
