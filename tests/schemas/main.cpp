#include "descriptions.h"
#include "testing.h"

// Writes the files in resources/schemas.
int main()
{
    for (const auto &[path, content] : carillon::schemaFiles())
        carillon::writeFile(carillon::sourcePath(path), content);
}
