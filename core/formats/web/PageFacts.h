// What a web page needs beside its GLB: the environment, the credits, the notes and its own words.
#pragma once

#include "core/formats/Package.h"

namespace diorama {

/// As JSON, for a package that has been evaluated.
QByteArray pageFactsOf(const Package& package, const QByteArray& skyShader);

} // namespace diorama
