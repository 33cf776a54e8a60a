"""What a group reads afterwards: the chronicle and the replay."""
