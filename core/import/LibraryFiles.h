// Saves a prefab, a material or a type to a file of its own, and updates a scene from such a file.
//
// A *library file* is a scene file with the resource, those that it uses, and one object that shows it. So
// the library lists it with a picture, and it opens as any scene does.
//
// A resource that came from one, or was saved to one, remembers the file as an imported model does. It also
// remembers, in `sourcePose`, a digest of itself and one of the file's version, as they then were. Those tell
// which of the two has been changed since, so that neither is overwritten unasked.
#pragma once

#include "core/authoring/Adoption.h"
#include "core/store/SourcePaths.h"

namespace diorama {

/// The resource that a library file is for. `noKey` for any other scene.
Key resourceOfLibraryFile(const Scene& file);

/// The file's scene as it is to be imported, with each resource marked as coming from it.
Scene markedAsFrom(Scene file, const SourceFile& source);
/// For resources that were so marked, and have been given their keys here.
AddResources markedAsUnchanged(const Adoption& adoption);

struct LibrarySave {
    Scene file;
    /// Marks the resources as being in the file.
    Edit marking;
    /// The file holds another resource, or a version that this scene has not seen.
    bool overwritesWork = false;
};

/// It reads what is at the path, and writes nothing. It fails if that is a scene, but no library file.
Result<LibrarySave> savingToLibrary(const Scene& stored, Key resource, const QString& path);

struct LibraryUpdate {
    /// Nothing if all is as in the file.
    std::optional<Edit> edit;
    /// Those that were changed in this scene, and would lose that.
    QList<Key> overwritten;
    /// Those that it uses, and that stay although the file has another version.
    QList<Key> kept;
};

/// Makes the resource what the file has, and with it those that it uses and that came from the same file.
Result<LibraryUpdate> updatingFromLibrary(const Scene& stored, Key resource, const Scene& file,
                                          const QString& fileName);

/// The resource itself, the prefab of an instance, or else the material of an object. `noKey` if there is
/// none.
Key resourceBehind(const Scene& shown, Key key);

} // namespace diorama
