"""What a group takes home: the chronicle, the replay and saves."""
