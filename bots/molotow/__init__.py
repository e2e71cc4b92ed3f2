"""The computers of Molotow."""
