"""The experiments of Suzuki, Komiya, Asahara, Sasaki and Shinnou (2019)."""
