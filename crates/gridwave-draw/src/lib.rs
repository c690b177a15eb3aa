//! Internal to gridwave, with no stable API.
