#pragma once

class QCheckBox;

namespace carillon {

class Connection;
class Question;

/// Adds the choice to run in spite of a freeze, which shows only while there is one.
QCheckBox *addFreezeOverride(Question &question, Connection &connection);

} // namespace carillon
