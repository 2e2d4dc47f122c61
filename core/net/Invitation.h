// The parts of a link that the editor makes for others to type.
#pragma once

#include <QString>

namespace diorama {

/// The address by which other machines on the local network reach this one, ready for `QUrl::setHost`.
/// Empty if this machine is on no network.
QString localNetworkHost();

/// A few random words, such as "maple-otter-drum-piano-canoe-fox", for the part of a link after #.
QString randomSecret();

} // namespace diorama
