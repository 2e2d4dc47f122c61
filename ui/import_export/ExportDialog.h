// Asks where to export, and with which options.
#pragma once

#include "ui/import_export/Exporting.h"

namespace diorama {

struct ChosenExport {
    Export wanted;
    bool repeatsOnSave = false;
};

/// Nothing if the person cancels. The boxes show what `known` says of whichever file is named.
std::optional<ChosenExport> askHowToExport(QWidget* parent, const QString& title, const Export& suggested,
                                           const KnownExports& known);

} // namespace diorama
