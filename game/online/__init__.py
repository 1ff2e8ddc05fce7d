"""Friends on their own devices: invitations, messages, and seats at a distance."""
