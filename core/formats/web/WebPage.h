// One HTML file that shows a level in a browser: three.js, the viewer in `page/`, and the GLB.
//
// Nothing that a user wrote is ever markup in it. The title is escaped, the facts are JSON with no `<`, and
// the GLB is Base64. The page's policy lets only its own two scripts run, and lets it fetch nothing.
#pragma once

#include "core/formats/ExportFiles.h"
#include "core/formats/Package.h"

namespace diorama {

/// Of the GLB. The page is a third larger, and a browser holds several copies of it while it loads.
inline constexpr qint64 maxPageLevelBytes = qint64{150} << 20;

/// `path` is for the message.
Result<> checkFitsInPage(const QString& path, qint64 levelBytes);

Result<> writeWebPage(ExportFiles& files, Package& package);

} // namespace diorama
