// Reads the models in a zip, as asset sites pack them.
#pragma once

namespace diorama {

class PackageBuilder;

/// A pack often has each model in several formats, so only one format is read: the one that keeps the most,
/// of those in which any model can be read. Several models stand side by side, each in a group of its name.
void readZip(PackageBuilder& builder);

} // namespace diorama
