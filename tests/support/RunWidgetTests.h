// The `main` of a folder that tests widgets: themed as in the editor, and needing no display.
#pragma once

#include "tests/support/RunTests.h"
#include "ui/widgets/theme/Theme.h"

#include <QApplication>

namespace diorama::test {

inline int runWidgetTests(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return runTests(argc, argv, [](int& count, char** words) -> std::unique_ptr<QCoreApplication> {
        auto application = std::make_unique<QApplication>(count, words);
        applyTheme(Theme::Dark);
        return application;
    });
}

} // namespace diorama::test
