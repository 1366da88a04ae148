package diagnose

var EvidenceAlways = msgEvidenceAlways
